import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks for a number, checks it, and then works the exercise through.
Rectangle {
    id: card

    required property ExerciseModel exercise
    readonly property int inset: Theme.px(Theme.compact ? 12 : 16)

    component Words: Paragraph {
        width: parent.width
        visible: text !== ""
        size: 18
        font.family: Theme.serif
    }

    objectName: "exercise/" + exercise.exerciseId
    implicitHeight: column.height + 2 * inset
    radius: Theme.px(12)
    color: Theme.card
    border.color: Theme.edge

    Stack {
        id: column

        x: card.inset
        y: card.inset
        width: card.width - 2 * x
        spacing: Theme.px(10)

        Words {
            objectName: "prompt"
            text: card.exercise.prompt
            color: Theme.text
        }

        Flow {
            width: parent.width
            spacing: Theme.px(6)

            AnswerView {
                width: Theme.px(116 + 9 * card.exercise.unit.length)
                answer: card.exercise
                size: 15
                onEntered: card.exercise.check()
            }

            TextButton {
                objectName: "check"
                text: qsTr("Check")
                onClicked: card.exercise.check()
            }

            TextButton {
                objectName: "onward"
                once: true
                text: card.exercise.working === "" ? qsTr("Show me how") : qsTr("New numbers")
                quiet: true
                onClicked: card.exercise.working === "" ? card.exercise.showWorking() : card.exercise.renew()
            }
        }

        Words {
            objectName: "verdict"
            text: card.exercise.verdict
            color: card.exercise.right ? Theme.success : Theme.accent
        }

        Words {
            objectName: "working"
            text: card.exercise.working
            lineHeight: 1.15
        }
    }
}
