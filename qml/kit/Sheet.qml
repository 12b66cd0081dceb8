import QtQuick
import Fanlight.Kit

// A panel over a dimmed page. It keeps the pointer and the keys to itself while it shows.
FocusScope {
    id: sheet

    property string title: ""
    // The window keeps the keyboard in the topmost item that has this.
    readonly property bool modal: true
    property Item before: null
    default property alias content: column.data
    // The widest that its content may be.
    readonly property real room: width - 2 * scroller.inset - Theme.px(Theme.compact ? 12 : 36)

    signal dismissed

    function holds(item: Item): bool {
        return item === sheet || (item !== null && sheet.holds(item.parent));
    }

    function tab(forward: bool): void {
        const from = Window.activeFocusItem;
        let next = from.nextItemInFocusChain(forward);
        for (let tries = 0; tries < 500 && !sheet.holds(next); ++tries)
            next = next.nextItemInFocusChain(forward);
        if (sheet.holds(next))
            next.forceActiveFocus(Qt.TabFocusReason);
    }

    function follow(): void {
        if (sheet.visible) {
            sheet.before = Window.activeFocusItem;
            sheet.forceActiveFocus();
        } else {
            sheet.giveFocusBack();
        }
    }

    function giveFocusBack(): void {
        if (sheet.before?.visible)
            sheet.before.forceActiveFocus();
    }

    anchors.fill: parent
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: dismissed()
    onVisibleChanged: follow()
    Component.onCompleted: follow()
    Component.onDestruction: giveFocusBack()

    Shortcut {
        sequences: ["Tab"]
        enabled: sheet.activeFocus && sheet.visible
        onActivated: sheet.tab(true)
    }

    Shortcut {
        sequences: ["Shift+Tab"]
        enabled: sheet.activeFocus && sheet.visible
        onActivated: sheet.tab(false)
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.page, 0.7)
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onClicked: sheet.dismissed()
        // The first click of the two opened the sheet.
        onDoubleClicked: mouse => mouse.accepted = true
        onWheel: wheel => wheel.accepted = true
    }

    ScrollColumn {
        id: scroller

        anchors.centerIn: parent
        width: column.width + 2 * inset
        height: Math.min(implicitHeight, (sheet.height - Theme.px(16)) / scale)
        // Large text can make it wider than the window.
        scale: Math.min(1, sheet.width / width)
        radius: Theme.px(14)
        color: Theme.card
        border.color: Theme.rule
        inset: Theme.px(Theme.compact ? 16 : 30)
        solid: true

        Stack {
            id: column

            spacing: Theme.px(16)

            Title {
                text: sheet.title
                size: 30
            }
        }
    }
}
