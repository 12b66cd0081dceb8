import QtQuick
import Fanlight.Kit

// One line of a menu. One that `ticks` is part of a checklist.
Pressable {
    id: item

    property string symbol: ""
    property string key: ""
    property bool ticks: false
    property bool ticked: false

    width: parent?.width ?? 0
    height: Math.max(Theme.px(Abilities.touchScreen || Theme.compact ? 44 : 32), caption.implicitHeight + Theme.px(10))
    opacity: enabled ? 1 : 0.4
    radius: 6
    hoveredGround: Theme.hovered
    Accessible.role: Accessible.MenuItem
    Accessible.checkable: ticks
    Accessible.checked: ticked
    onClicked: {
        let owner = parent;
        while (owner && !(owner instanceof Modal))
            owner = owner.parent;
        (owner as Modal)?.dismissed();
    }

    Icon {
        id: picture

        anchors.left: parent.left
        anchors.leftMargin: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        name: !item.visible ? "" : item.ticked ? "check-lg" : item.symbol
        color: item.ticks ? Theme.text : Theme.muted

        Rectangle {
            anchors.fill: parent
            visible: item.ticks
            radius: Theme.px(3)
            color: "transparent"
            border.color: Theme.muted
        }
    }

    PlainText {
        id: caption

        Accessible.ignored: true
        anchors.left: picture.right
        anchors.right: keys.left
        anchors.leftMargin: Theme.px(10)
        height: item.height
        text: item.text
        wrapMode: Text.Wrap
    }

    Label {
        id: keys

        Accessible.ignored: true
        anchors.right: parent.right
        height: item.height
        rightPadding: Theme.px(8)
        text: Abilities.touchScreen || Theme.compact ? "" : item.key
        size: 12
    }
}
