pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's panels: side by side or, where there is no room for that, one at a time.
Item {
    id: views

    required property FigureModel figure
    readonly property var shown: Array.from(figure.panelsShown)
    readonly property var kinds: Array.from(figure.kindsShown)
    readonly property bool narrow: shown.length > 1 && width < 230 * Theme.enlargement * shown.length
    // Two pictures are a cause and its effect, so they stay together unless the figure is enlarged.
    readonly property bool paired: narrow && kinds.join() === "diagram,diagram" && width >= 340 * Theme.enlargement && height < width
    readonly property bool single: narrow && !paired
    readonly property string nextKind: kinds[(turns + 1) % kinds.length] ?? ""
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
                width: views.single ? views.width : Math.round((views.paired ? Math.max(0.3, Math.min(0.7, share)) : share) * (views.width - (views.shown.length - 1) * row.spacing))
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
        text: views.nextKind === "plot" ? qsTr("Show the graph") : views.nextKind === "bars" ? qsTr("Show the numbers") : views.kinds[views.turns % views.kinds.length] === views.nextKind ? qsTr("Show the next picture") : qsTr("Show the picture")
        trailing: mirrored ? "chevron-left" : "chevron-right"
        size: 13
        inset: 8
        onClicked: ++views.turns
    }
}
