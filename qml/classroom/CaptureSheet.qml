import QtQuick
import Fanlight
import Fanlight.Models

// Asks for the note that goes with a new slide.
Sheet {
    id: sheet

    title: qsTr("Add to lesson")
    onDismissed: Lessons.dropCaptured()

    Timer {
        interval: 0
        running: true
        onTriggered: note.takeFocus()
    }

    TextBox {
        id: note

        fieldName: "field/newNote"
        width: Math.min(sheet.room, Theme.px(460))
        label: qsTr("Note for the class")
        placeholder: qsTr("A question or a note for the class")
        oneLine: true
        onEdited: typed => text = typed
        onAccepted: Lessons.addCaptured(text)
    }

    Row {
        spacing: Theme.px(8)

        Pill {
            objectName: "capture/add"
            text: qsTr("Add as slide %1").arg(Lessons.count + 1)
            primary: true
            onClicked: Lessons.addCaptured(note.text)
        }

        Pill {
            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        }
    }
}
