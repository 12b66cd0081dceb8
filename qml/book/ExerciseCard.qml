import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks for a number, checks it, and then works the exercise through.
Rectangle {
    id: card

    required property ExerciseModel exercise
    readonly property int inset: Theme.px(Theme.compact ? 12 : 16)

    component Words: PlainText {
        width: parent.width
        visible: text !== ""
        size: 18
        color: Theme.prose
        font.family: Theme.serif
        wrapMode: Text.Wrap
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

            TextBox {
                fieldName: "answer"
                width: Theme.px(104)
                height: check.height
                clip: true
                oneLine: true
                label: qsTr("Your answer")
                placeholder: label
                text: card.exercise.typed
                onEdited: typed => card.exercise.typed = typed
                onAccepted: card.exercise.check()
            }

            PlainText {
                height: check.height
                rightPadding: Theme.px(6)
                text: card.exercise.unit
                color: Theme.muted
            }

            TextButton {
                id: check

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
