import QtQuick
import Fanlight.Kit

// What sheets and menus share: they cover the page, and keep the pointer and the keys while they show.
FocusScope {
    id: cover

    // The window keeps the keyboard in the topmost item that has this.
    readonly property bool modal: true
    property bool dims: true
    property Item before: null

    signal dismissed

    function holds(item: Item): bool {
        return item === cover || (item !== null && cover.holds(item.parent));
    }

    function tab(forward: bool): void {
        const from = Window.activeFocusItem;
        let next = from.nextItemInFocusChain(forward);
        for (let tries = 0; tries < 500 && !cover.holds(next); ++tries)
            next = next.nextItemInFocusChain(forward);
        if (cover.holds(next))
            next.forceActiveFocus(Qt.TabFocusReason);
    }

    function follow(): void {
        if (cover.visible) {
            cover.before = Window.activeFocusItem;
            cover.forceActiveFocus();
        } else {
            cover.giveFocusBack();
        }
    }

    function giveFocusBack(): void {
        const former = cover.before;
        cover.before = null;
        if (former?.visible)
            former.forceActiveFocus();
    }

    anchors.fill: parent
    Keys.onEscapePressed: dismissed()
    Keys.onBackPressed: dismissed()
    onVisibleChanged: follow()
    Component.onCompleted: follow()
    Component.onDestruction: giveFocusBack()

    Shortcut {
        sequences: ["Tab"]
        enabled: cover.activeFocus && cover.visible
        onActivated: cover.tab(true)
    }

    Shortcut {
        sequences: ["Shift+Tab"]
        enabled: cover.activeFocus && cover.visible
        onActivated: cover.tab(false)
    }

    Rectangle {
        anchors.fill: parent
        visible: cover.dims
        color: Qt.alpha(Theme.page, 0.7)
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onClicked: cover.dismissed()
        // The first click of the two opened it.
        onDoubleClicked: mouse => mouse.accepted = true
        onWheel: wheel => wheel.accepted = true
    }
}
