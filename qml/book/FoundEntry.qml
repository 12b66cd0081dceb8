import QtQuick
import Fanlight.Kit

// A term with its meaning, or a passage that a search has found.
Pressable {
    id: entry

    required property int index
    required property string title
    required property string words
    required property string place
    required property int chapter
    required property int block
    required property string target

    objectName: "found/" + index
    text: title
    height: (words === "" ? heading.y + heading.height : meaning.y + meaning.height) + padding
    padding: Theme.px(9)
    Accessible.description: place + ". " + words

    Heading {
        id: heading

        Accessible.ignored: true
        anchors.left: parent.left
        anchors.right: where.left
        anchors.margins: entry.padding
        y: entry.padding
        text: entry.title
        size: 15
        elide: Text.ElideRight
    }

    PlainText {
        id: where

        Accessible.ignored: true
        anchors.right: parent.right
        anchors.rightMargin: entry.padding
        anchors.baseline: heading.baseline
        text: entry.place
        color: Theme.muted
        width: Math.min(implicitWidth, entry.width / 2)
        elide: Text.ElideRight
    }

    Paragraph {
        id: meaning

        Accessible.ignored: true
        x: entry.padding
        y: heading.y + heading.height + Theme.px(3)
        width: entry.availableWidth
        text: entry.words
        size: 18
        font.family: Theme.serif
    }
}
