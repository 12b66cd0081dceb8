import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// A question, and the place for its answer.
Stack {
    id: question

    required property Assignment assignment
    required property LivePupil live
    readonly property string input: assignment.answer.input

    spacing: Theme.px(8)

    Paragraph {
        objectName: "work/note"
        width: question.width
        bottomPadding: Theme.px(6)
        text: question.assignment.note
        size: 20
        color: Theme.text
        font.family: Theme.serif
    }

    AnswerView {
        width: question.width
        answer: question.assignment.answer
        enabled: !question.live.closed
        prefix: "work/"
        fieldName: "field/work"
        onEntered: {
            if (input !== "options" && question.assignment.good && !question.live.held)
                question.assignment.current += 1;
        }
    }

    Paragraph {
        objectName: "work/status"
        width: question.width
        visible: text !== ""
        text: question.assignment.status
        size: 15
        color: question.input === "picture" ? question.assignment.good ? Theme.success : Theme.accent : question.assignment.good || question.input === "drawing" || question.input === "options" && question.assignment.answer.chosen < 0 ? Theme.muted : Theme.warning
    }

    // It keeps its room, so that a drawing beneath does not move while it is being sent.
    Paragraph {
        objectName: "live/status"
        width: question.width
        height: Math.max(implicitHeight, Theme.px(20))
        visible: question.live.active
        text: question.live.status
        color: Theme.accent
    }

    ButtonFlow {
        width: question.width
        topPadding: Theme.px(8)

        TextButton {
            objectName: "work/back"
            visible: !question.live.held
            text: qsTr("Back")
            size: 15
            enabled: question.assignment.current > 0
            onClicked: question.assignment.current -= 1
        }

        TextButton {
            objectName: "work/next"
            visible: !question.live.held
            text: question.assignment.current + 1 < question.assignment.count ? qsTr("Next") : qsTr("Finish")
            size: 15
            primary: question.assignment.good || question.input === "none"
            onClicked: question.assignment.current += 1
        }

        QuietButton {
            objectName: "work/reset"
            visible: question.assignment.moved && !question.assignment.practical
            text: qsTr("Put it all back")
            size: 15
            onClicked: question.assignment.reset()
        }
    }
}
