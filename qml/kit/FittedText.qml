import QtQuick
import Fanlight.Kit

// People's text, of any length and never cut short. Where it would take more than its room it is
// set smaller, and after that it scrolls.
ScrollColumn {
    id: box

    property string name: ""
    property string text: ""
    property real room: 0
    property real size: 16
    property real smallSize: 13
    property alias color: shown.color
    property int weight: Font.Normal
    property string family: Theme.sans

    height: text === "" ? 0 : Math.min(implicitHeight, room)

    PlainText {
        id: large

        width: shown.width
        visible: false
        text: box.text
        size: box.size
        font.family: box.family
        font.weight: box.weight
        wrapMode: Text.Wrap
    }

    PlainText {
        id: shown

        objectName: box.name
        width: box.innerWidth - Theme.px(10)
        text: box.text
        size: large.implicitHeight > box.room ? box.smallSize : box.size
        font.family: box.family
        font.weight: box.weight
        wrapMode: Text.Wrap
    }
}
