import QtQuick
import Fanlight.Kit

// A button with a picture above its caption. Its children are the picture.
Pressable {
    id: tile

    property real size: 14
    property bool selected: false
    readonly property real pictureHeight: height - caption.height

    background: Rectangle {
        radius: Theme.px(8)
        color: tile.hovered ? Theme.raised : Theme.well
        border.width: tile.visualFocus ? Theme.px(2) : tile.selected ? 1 : 0
        border.color: tile.visualFocus ? Theme.text : Theme.accent
    }

    PlainText {
        id: caption

        Accessible.ignored: true
        anchors.bottom: parent.bottom
        width: parent.width
        bottomPadding: Theme.px(tile.size - 9)
        text: tile.text
        size: tile.size
        color: tile.hovered ? Theme.text : Theme.prose
        horizontalAlignment: Text.AlignHCenter
        elide: Text.ElideRight
    }
}
