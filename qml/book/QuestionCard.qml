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

        PlainText {
            text: qsTr("PREDICT")
            size: 13
            color: Theme.accent
            font.weight: Font.DemiBold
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

            ScopedRepeater {
                model: card.question.options.length

                TextButton {
                    required property int index

                    objectName: "option/" + index
                    text: (index === card.question.revealed ? "✓  " : index === card.question.picked ? "✗  " : "") + card.question.options[index]
                    room: column.width
                    size: 15
                    selected: index === card.question.revealed || index === card.question.picked
                    selectedColour: index === card.question.revealed ? Theme.success : Theme.warning
                    onClicked: {
                        card.question.pick(index);
                        card.settled();
                    }
                }
            }

            Row {
                visible: card.question.options.length === 0
                spacing: Theme.px(12)

                Slider {
                    objectName: "guess"
                    width: Math.min(Theme.px(320), column.width - Theme.px(190))
                    height: Theme.px(33)
                    value: card.question.guessPlace
                    enabled: !card.question.answered
                    Accessible.name: qsTr("Your guess")
                    Accessible.description: card.question.guess
                    onMoved: card.question.slide(value)
                    onStepped: steps => card.question.step(steps)
                }

                PlainText {
                    width: Theme.px(66)
                    height: Theme.px(33)
                    text: card.question.guess
                    size: 18
                }

                TextButton {
                    objectName: "submit"
                    once: true
                    text: card.question.answered ? qsTr("Again") : qsTr("Show me")
                    size: 15
                    primary: !card.question.answered
                    onClicked: {
                        if (card.question.answered) {
                            card.question.askAgain();
                        } else {
                            card.question.submit();
                            card.settled();
                        }
                    }
                }
            }
        }

        LoadWhen {
            holds: card.question.answered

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
