pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks for a prediction, and then lets a figure answer.
Rectangle {
    id: card

    required property QuestionModel question
    readonly property int inset: Theme.px(Theme.compact ? 12 : 18)

    // The reader has answered, or asks to see why again.
    signal settled

    objectName: "question/" + question.questionId
    implicitHeight: column.height + 2 * inset
    radius: Theme.px(12)
    color: Theme.card
    border.color: Qt.alpha(Theme.accent, 0.45)
    Accessible.role: Accessible.Grouping
    Accessible.name: question.prompt
    Accessible.description: question.verdict

    Column {
        id: column

        x: card.inset
        y: card.inset
        width: card.width - 2 * x
        spacing: Theme.px(10)

        Heading {
            text: qsTr("PREDICT")
            size: 13
            color: Theme.accent
            font.letterSpacing: Theme.px(1.5)
        }

        PlainText {
            width: parent.width
            text: card.question.prompt
            size: 19
            font.family: Theme.serif
            wrapMode: Text.Wrap
        }

        Flow {
            width: parent.width
            spacing: Theme.px(6)

            AnswerView {
                width: input === "slider" ? Math.min(Theme.px(398), column.width - Theme.px(112)) : column.width
                answer: card.question
                size: 15
                rowHeight: 32
                onEntered: card.settled()
            }

            TextButton {
                objectName: "submit"
                visible: card.question.input === "slider"
                once: true
                text: card.question.locked ? qsTr("Again") : qsTr("Show me")
                size: 15
                primary: !card.question.locked
                onClicked: {
                    if (card.question.locked) {
                        card.question.askAgain();
                    } else {
                        card.question.submit();
                        card.settled();
                    }
                }
            }
        }

        LoadWhen {
            holds: card.question.locked

            Column {
                width: column.width
                spacing: column.spacing

                PlainText {
                    objectName: "verdict"
                    width: parent.width
                    text: card.question.verdict
                    size: 18
                    font.family: Theme.serif
                    color: card.question.right ? Theme.success : Theme.text
                    wrapMode: Text.Wrap
                }

                Flow {
                    width: parent.width
                    spacing: Theme.px(6)

                    TextButton {
                        objectName: "demonstrate"
                        text: qsTr("See it in the figure")
                        onClicked: card.settled()
                    }

                    TextButton {
                        objectName: "again"
                        visible: card.question.options.length > 0
                        text: qsTr("Ask again")
                        quiet: true
                        onClicked: card.question.askAgain()
                    }
                }
            }
        }
    }
}
