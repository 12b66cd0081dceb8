pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Who hit whom in the last turn, and how.
Stack {
    id: panel

    required property DuelGame game

    spacing: Theme.px(4)

    Label {
        text: qsTr("In turn %L1").arg(panel.game.storyTurn)
    }

    ScopedRepeater {
        model: panel.game.story

        Stack {
            id: line

            required property int index
            required property string who
            required property string how
            required property string amount
            required property color ink

            Row {
                visible: line.who !== ""

                Heading {
                    objectName: "story/who/" + line.index
                    width: panel.width - loss.width
                    text: line.who
                    size: 15
                    color: line.ink
                    elide: Text.ElideRight
                }

                PlainText {
                    id: loss

                    text: line.amount
                    size: 15
                    font.weight: Font.Bold
                }
            }

            Paragraph {
                objectName: "story/how/" + line.index
                width: panel.width
                text: line.how
                size: 13
            }
        }
    }

    TextButton {
        objectName: "arena/why"
        room: panel.width
        text: qsTr("Why was I hit?")
        key: "W"
        onClicked: panel.game.toggleReview()
    }
}
