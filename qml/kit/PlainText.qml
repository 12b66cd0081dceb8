import QtQuick
import Fanlight.Kit

// Interface text. It is plain, so nothing in it is ever taken for markup.
Text {
    property real size: 14
    // A screen reader is told when it appears or changes.
    property bool announced: false

    color: Theme.text
    font.family: Theme.sans
    font.pixelSize: Theme.px(size)
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
