import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Asks a pupil for a live class's code, and their name.
Sheet {
    id: sheet

    required property LivePupil pupil
    readonly property real lineWidth: Math.min(Theme.px(380), room)
    property bool hadCode: false

    objectName: "joinSheet"
    title: qsTr("Join a class")
    closeName: "join/close"
    onDismissed: pupil.leave()
    Component.onCompleted: hadCode = pupil.code !== ""

    TextBox {
        fieldName: "join/address"
        width: sheet.lineWidth
        visible: sheet.pupil.needsAddress
        label: qsTr("The address on your teacher’s screen")
        size: 17
        text: sheet.pupil.address
        onEdited: typed => {
            sheet.pupil.address = typed;
            sheet.pupil.problem = "";
        }
        onAccepted: code.takeFocus()
    }

    TextBox {
        id: code

        fieldName: "join/code"
        width: sheet.lineWidth
        takesFocus: !Abilities.touchScreen && !sheet.hadCode && !sheet.pupil.needsAddress
        label: qsTr("The code on your teacher’s screen")
        size: 17
        text: sheet.pupil.code
        onEdited: typed => {
            sheet.pupil.code = typed;
            sheet.pupil.problem = "";
        }
        onAccepted: name.takeFocus()
    }

    TextBox {
        id: name

        fieldName: "join/name"
        width: sheet.lineWidth
        takesFocus: !Abilities.touchScreen && sheet.hadCode
        label: qsTr("Your first and last names")
        size: 17
        text: sheet.pupil.name
        onEdited: typed => {
            sheet.pupil.name = typed;
            sheet.pupil.problem = "";
        }
        onAccepted: sheet.pupil.join()
    }

    ProblemText {
        objectName: "join/problem"
        width: sheet.lineWidth
        text: sheet.pupil.problem
    }

    PrimaryButton {
        objectName: "join/go"
        enabled: !sheet.pupil.joining
        text: sheet.pupil.joining ? qsTr("Joining…") : qsTr("Join")
        size: 16
        onClicked: sheet.pupil.join()
    }
}
