import QtQuick
import Fanlight.Kit

// A button that opens a menu. Its children are the menu's items.
QuietButton {
    id: button

    property bool expanded: false
    default property alias items: list.content

    trailing: "chevron-down"
    onVisibleChanged: expanded = false
    onClicked: {
        const at = mapToItem(Window.contentItem, 0, 0);
        menu.anchor = Qt.rect(at.x, at.y, width, height);
        const byKeyboard = visualFocus;
        expanded = true;
        if (byKeyboard)
            menu.tab(true);
    }

    Modal {
        id: menu

        readonly property Item opener: button
        property rect anchor

        parent: (button.expanded ? button.Window.contentItem : button) as Item
        visible: button.expanded && parent !== button
        z: 10
        dims: Theme.compact
        Accessible.role: Accessible.PopupMenu
        Accessible.name: button.text
        Keys.onDownPressed: tab(true)
        Keys.onUpPressed: tab(false)
        onDismissed: button.expanded = false

        ScrollColumn {
            id: list

            readonly property real below: menu.anchor.y + menu.anchor.height + Theme.px(4)

            x: Theme.compact ? 0 : menu.anchor.x + width < menu.width ? menu.anchor.x : Math.max(0, menu.anchor.x + menu.anchor.width - width)
            y: Theme.compact ? menu.height - height : Math.min(below, menu.height - height)
            width: Theme.compact ? menu.width : Theme.px(250)
            height: Math.min(implicitHeight, menu.height - Theme.px(16))
            radius: Theme.px(10)
            color: Theme.card
            border.color: Qt.alpha(Theme.muted, 0.4)
            inset: Theme.px(6)
            solid: true
        }
    }
}
