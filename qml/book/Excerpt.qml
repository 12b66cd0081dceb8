import QtQuick
import Fanlight.Kit

// Some of the program's own source, or a chapter's fenced code.
Card {
    id: excerpt

    // Highlighted and escaped when the chapter is read.
    property string code: ""
    property string path: ""

    radius: Theme.px(8)
    inset: Theme.px(14)
    spacing: Theme.px(8)

    PlainText {
        visible: text !== ""
        text: excerpt.path
        size: 12
        color: Theme.accent
    }

    PlainText {
        width: excerpt.innerWidth
        text: excerpt.code
        textFormat: Text.RichText
        Accessible.name: qsTr("Source code")
        size: 12
        font.family: Theme.mono
        wrapMode: Text.Wrap
    }
}
