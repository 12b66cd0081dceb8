pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's panels: side by side or, where there is no room for that, one at a time.
Item {
    id: views

    required property FigureModel figure
    readonly property var shown: Array.from(figure.panelsShown)
    readonly property bool single: shown.length > 1 && width < 230 * shown.length
    property int turns: 0

    onShownChanged: turns = 0

    Row {
        id: row

        spacing: Theme.px(4)

        ScopedRepeater {
            model: views.figure.panels

            Panel {
                required property int index
                required property real share

                visible: views.single ? index === views.shown[views.turns % views.shown.length] : share > 0
                width: views.single ? views.width : Math.round(share * (views.width - (views.shown.length - 1) * row.spacing))
                height: views.height
                figure: views.figure
            }
        }
    }

    TextButton {
        objectName: "otherView"
        anchors.right: parent.right
        anchors.margins: Theme.px(4)
        y: Theme.px(4)
        visible: views.single
        text: qsTr("View %L1 of %L2").arg(views.turns % views.shown.length + 1).arg(views.shown.length)
        size: 12
        inset: 8
        onClicked: ++views.turns
    }
}
