pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Pressable {
    id: tile

    required property int number
    required property string title
    required property string summary
    required property int asked
    required property int answered

    height: Theme.px(width < Theme.px(230) ? 112 : 90)
    padding: Theme.px(12)
    Accessible.name: title
    Accessible.description: qsTr("Predictions made: %L1 of %L2").arg(answered).arg(asked)
    radius: 10
    ground: Theme.card
    edge: Theme.edge

    // One for each of its predictions: filled once it has been made.
    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(8)
        spacing: Theme.px(4)

        ScopedRepeater {
            model: tile.asked

            Rectangle {
                required property int index

                width: Theme.px(7)
                height: width
                radius: width / 2
                color: index < tile.answered ? Theme.accent : "transparent"
                border.color: index < tile.answered ? Theme.accent : Theme.muted
            }
        }
    }

    Stack {
        x: tile.padding
        y: tile.padding
        spacing: Theme.px(5)

        Row {
            spacing: Theme.px(8)

            Heading {
                id: numeral

                text: Theme.numeral(tile.number)
                size: 15
                color: Theme.accent
            }

            Heading {
                width: tile.availableWidth - numeral.width - parent.spacing
                text: tile.title
                size: 15
                wrapMode: Text.Wrap
            }
        }

        Paragraph {
            width: tile.availableWidth
            text: tile.summary
            color: Theme.muted
        }
    }
}
