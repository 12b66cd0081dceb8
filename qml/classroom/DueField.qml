import QtQuick
import Fanlight.Kit

// The day that homework is due, which is shown in words once it has been typed.
Flow {
    id: due

    property alias shown: field.shown
    property alias problem: field.problem

    signal entered(text: string)

    spacing: Theme.px(6)

    Label {
        height: field.height
        text: qsTr("Due")
    }

    NumberField {
        id: field

        name: "due"
        label: qsTr("The day that it is due")
        formula: true
        fieldWidth: Math.min(230, due.width / Theme.unit - 12)
        onEntered: text => due.entered(text)
    }

    ProblemText {
        width: due.width
        text: field.problem
    }
}
