import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Asks who the pupil is.
ScrollColumn {
    id: start

    required property Assignment assignment
    property string problem: ""

    function begin(): void {
        start.problem = start.assignment.begin(name.text, number.text);
    }

    inset: Theme.px(Theme.compact ? 16 : 40)
    widest: Theme.px(560)
    spacing: Theme.px(10)

    Paragraph {
        objectName: "work/title"
        width: start.innerWidth
        text: start.assignment.title
        size: 30
        color: Theme.text
        font.family: Theme.display
    }

    Paragraph {
        width: start.innerWidth
        bottomPadding: Theme.px(8)
        text: start.assignment.trial ? qsTr("This is what your pupils get. Nothing that you do here is kept.") : qsTr("Your work is kept on this device as you go. At the end you get a file or a code to give to your teacher.")
        size: 18
        font.family: Theme.serif
    }

    TextBox {
        id: name

        fieldName: "field/pupilName"
        takesFocus: !Abilities.touchScreen
        width: start.innerWidth
        label: qsTr("Your name")
        size: 17
        onEdited: typed => text = typed
        onAccepted: number.visible && number.text === "" ? number.takeFocus() : start.begin()
    }

    TextBox {
        id: number

        fieldName: "field/pupilNumber"
        width: start.innerWidth
        visible: start.assignment.numbers > 0
        label: qsTr("Your number, from %L1 to %L2").arg(1).arg(start.assignment.numbers)
        size: 17
        onEdited: typed => text = typed
        onAccepted: start.begin()
    }

    Caption {
        visible: number.visible
        text: qsTr("Your teacher gives you the number. It picks your own values for the questions.")
    }

    ProblemText {
        objectName: "work/problem"
        width: start.innerWidth
        text: start.problem
    }

    Row {
        spacing: Theme.px(8)

        PrimaryButton {
            objectName: "work/begin"
            text: qsTr("Start")
            size: 16
            onClicked: start.begin()
        }

        QuietButton {
            text: qsTr("Leave")
            size: 16
            onClicked: start.assignment.leave()
        }
    }

    KeptWorkList {
        width: start.innerWidth
        assignment: start.assignment
    }
}
