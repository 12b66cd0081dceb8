import QtQuick
import Fanlight.Kit

// A button with a picture above its caption. Its children are the picture.
Pressable {
    id: tile

    property real size: 14
    property int lines: 1
    readonly property real pictureHeight: height - caption.height

    ground: Theme.well
    tip: caption.truncated ? text : ""

    PlainText {
        id: caption

        Accessible.ignored: true
        anchors.bottom: parent.bottom
        width: parent.width
        height: Theme.px(1.22 * tile.size * tile.lines + 1) + bottomPadding
        bottomPadding: Theme.px(tile.size - 9)
        text: tile.text
        size: tile.size
        color: tile.hovered ? Theme.text : Theme.prose
        horizontalAlignment: Text.AlignHCenter
        wrapMode: tile.lines > 1 ? Text.Wrap : Text.NoWrap
        maximumLineCount: tile.lines
        elide: Text.ElideRight
    }
}
