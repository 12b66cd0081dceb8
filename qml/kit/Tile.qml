import QtQuick
import Fanlight.Kit

// A button with a picture above its caption. Its children are the picture.
Pressable {
    id: tile

    property real size: 14
    readonly property real pictureHeight: height - caption.height

    ground: Theme.well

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
