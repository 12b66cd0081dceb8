import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks for a number, checks it, and then works the exercise through.
Card {
    id: card

    required property ExerciseModel exercise

    component Words: Paragraph {
        width: parent.width
        visible: text !== ""
        size: 18
        font.family: Theme.serif
    }

    objectName: "exercise/" + exercise.exerciseId
    border.color: Theme.edge

    Words {
        objectName: "prompt"
        text: card.exercise.prompt
        color: Theme.text
    }

    ButtonFlow {
        width: parent.width

        AnswerView {
            width: Math.min(card.innerWidth, Theme.px(116 + 9 * card.exercise.unit.length))
            answer: card.exercise
            size: 15
            onEntered: card.exercise.check()
        }

        TextButton {
            objectName: "check"
            text: qsTr("Check")
            onClicked: card.exercise.check()
        }

        QuietButton {
            objectName: "onward"
            once: true
            text: card.exercise.working === "" ? qsTr("Show me how") : qsTr("New numbers")
            onClicked: card.exercise.working === "" ? card.exercise.showWorking() : card.exercise.renew()
        }
    }

    Words {
        objectName: "verdict"
        announced: true
        text: card.exercise.verdict
        color: card.exercise.right ? Theme.success : Theme.accent
    }

    Words {
        objectName: "working"
        text: card.exercise.working
        lineHeight: 1.15
    }
}
