import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Asks for the note that goes with a new slide.
Sheet {
    id: sheet

    required property Lessons lessons

    title: qsTr("Add to lesson")
    onDismissed: sheet.lessons.dropCaptured()

    TextBox {
        id: note

        fieldName: "field/newNote"
        takesFocus: true
        width: Math.min(sheet.room, Theme.px(460))
        label: qsTr("Note for the class")
        placeholder: qsTr("A question or a note for the class")
        onEdited: typed => text = typed
        onAccepted: sheet.lessons.addCaptured(text)
    }

    Flow {
        width: note.width
        spacing: Theme.px(8)

        PrimaryButton {
            objectName: "capture/add"
            text: qsTr("Add as slide %L1").arg(sheet.lessons.count + 1)
            onClicked: sheet.lessons.addCaptured(note.text)
        }

        TextButton {
            objectName: "capture/replace"
            visible: sheet.lessons.canReplace
            text: qsTr("Put it on slide %L1").arg(sheet.lessons.current + 1)
            onClicked: sheet.lessons.replaceWithCaptured()
        }

        TextButton {
            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        }
    }
}
