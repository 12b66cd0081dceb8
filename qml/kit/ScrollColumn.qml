import QtQuick
import QtQuick.Templates as T
import Fanlight.Kit

// A column that scrolls when it must, and keeps whatever has the keyboard in sight.
Rectangle {
    id: scroller

    property real inset: 0
    // In more room than this, the column is centred.
    property real widest: Infinity
    // What lies beneath does not get a press that misses its controls.
    property bool solid: false
    property alias spacing: column.spacing
    readonly property real innerWidth: Math.min(width - 2 * inset, widest)
    readonly property real furthest: Math.max(0, implicitHeight - height)
    default property alias content: column.data
    property real position: 0

    function scrollTo(wanted: real): void {
        scroller.position = Math.round(Math.max(0, Math.min(scroller.furthest, wanted)));
    }

    function reveal(item: Item): void {
        for (let owner = item; owner; owner = owner.parent) {
            if (owner === column) {
                const top = item.mapToItem(column, 0, 0).y;
                scroller.scrollTo(Math.min(top, Math.max(scroller.position, top + item.height + 2 * scroller.inset - scroller.height)));
            }
        }
    }

    implicitHeight: column.height + 2 * inset
    color: "transparent"
    clip: furthest > 0
    onFurthestChanged: scrollTo(position)
    // An on-screen keyboard has taken some of the room.
    onHeightChanged: {
        if (Abilities.touchScreen)
            reveal(Window.activeFocusItem);
    }
    Window.onActiveFocusItemChanged: reveal(Window.activeFocusItem)

    WheelHandler {
        enabled: scroller.furthest > 0
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => scroller.scrollTo(scroller.position - (event.pixelDelta.y || event.angleDelta.y * Theme.unit))
    }

    TouchScroll {
        enabled: scroller.furthest > 0
        onScrolled: distance => scroller.scrollTo(scroller.position + distance)
    }

    MouseArea {
        anchors.fill: parent
        visible: scroller.solid
    }

    Stack {
        id: column

        x: Math.round((scroller.width - width) / 2)
        y: scroller.inset - scroller.position
        width: scroller.innerWidth
    }

    T.ScrollBar {
        anchors.right: parent.right
        width: Theme.px(9)
        height: parent.height
        padding: Theme.px(2)
        visible: scroller.furthest > 0
        size: scroller.height / scroller.implicitHeight
        position: scroller.position / scroller.implicitHeight
        Accessible.name: qsTr("Scroll")
        onPositionChanged: {
            if (pressed)
                scroller.scrollTo(position * scroller.implicitHeight);
        }

        contentItem: Rectangle {
            radius: width / 2
            color: Theme.hovered
        }
    }
}
