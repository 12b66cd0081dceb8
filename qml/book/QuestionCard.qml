pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks for a prediction, and then lets a figure answer.
Card {
    id: card

    required property QuestionModel question

    // The reader has answered, or asks to see why again.
    signal settled

    objectName: "question/" + question.questionId
    border.color: Qt.alpha(Theme.accent, 0.45)
    Accessible.role: Accessible.Grouping
    Accessible.name: question.prompt
    Accessible.description: question.verdict
    inset: Theme.px(Theme.compact ? 12 : 18)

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

    ButtonFlow {
        width: parent.width

        AnswerView {
            width: input === "slider" ? Math.min(Theme.px(398), card.innerWidth - Theme.px(Theme.tiny ? 0 : 112)) : card.innerWidth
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
            width: card.innerWidth
            spacing: card.spacing

            PlainText {
                objectName: "verdict"
                announced: true
                width: parent.width
                text: card.question.verdict
                size: 18
                font.family: Theme.serif
                color: card.question.right ? Theme.success : Theme.text
                wrapMode: Text.Wrap
            }

            ButtonFlow {
                width: parent.width

                TextButton {
                    objectName: "demonstrate"
                    text: qsTr("See it in the figure")
                    onClicked: card.settled()
                }

                QuietButton {
                    objectName: "again"
                    visible: card.question.options.length > 0
                    text: qsTr("Ask again")
                    onClicked: card.question.askAgain()
                }
            }
        }
    }
}
