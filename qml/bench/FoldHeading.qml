import QtQuick
import Fanlight.Kit

// The name of a group of the palette. Pressing it folds or unfolds the group.
Pressable {
    id: heading

    property bool open: true

    implicitHeight: Theme.px(Abilities.touchScreen ? 34 : 22)
    Accessible.checkable: true
    Accessible.checked: open
    radius: 6

    contentItem: PlainText {
        Accessible.ignored: true
        leftPadding: Theme.px(4)
        rightPadding: Theme.px(4)
        text: heading.text
        size: 13
        color: heading.open ? Theme.muted : Theme.text
        elide: Text.ElideRight
    }

    Label {
        Accessible.ignored: true
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(6)
        height: parent.height
        text: heading.open ? "−" : "+"
        size: 15
    }
}
