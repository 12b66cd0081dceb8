pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's panels: side by side or, where there is no room for that, one at a time.
Item {
    id: views

    required property FigureModel figure
    readonly property var shown: Array.from(figure.panelsShown)
    readonly property bool single: shown.length > 1 && width < 230 * Theme.enlargement * shown.length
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
                height: views.height - (views.single ? other.height : 0)
                figure: views.figure
            }
        }
    }

    // It stands under the picture, where it covers nothing.
    QuietButton {
        id: other

        objectName: "otherView"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: Theme.px(28)
        visible: views.single
        text: qsTr("View %L1 of %L2").arg(views.turns % views.shown.length + 1).arg(views.shown.length)
        trailing: mirrored ? "chevron-left" : "chevron-right"
        size: 13
        inset: 8
        onClicked: ++views.turns
    }
}
