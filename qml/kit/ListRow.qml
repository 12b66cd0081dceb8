import QtQuick
import Fanlight.Kit

// A button as wide as its list, with a detail at its far end.
Pressable {
    id: row

    property string mark: ""
    property string detail: ""
    property color ink: Theme.text
    property bool filled: false
    property real size: 14

    implicitHeight: Math.max(Theme.px(size + 13), caption.implicitHeight + Theme.px(8))
    Accessible.name: text + " " + detail
    radius: 6
    ground: selected || filled ? Theme.raised : "transparent"
    hoveredGround: Theme.hovered

    PlainText {
        id: badge

        Accessible.ignored: true
        anchors.left: parent.left
        height: row.height
        leftPadding: Theme.px(8)
        rightPadding: row.mark === "" ? 0 : Theme.px(7)
        text: row.mark
        color: Theme.accent
        font.weight: Font.Bold
    }

    Paragraph {
        id: caption

        Accessible.ignored: true
        anchors.left: badge.right
        anchors.right: figure.left
        height: row.height
        text: row.text
        size: row.size
        color: row.ink
    }

    PlainText {
        id: figure

        Accessible.ignored: true
        anchors.right: parent.right
        anchors.rightMargin: row.rightPadding
        height: row.height
        leftPadding: Theme.px(8)
        rightPadding: Theme.px(8)
        text: row.detail
        color: Theme.prose
    }
}
