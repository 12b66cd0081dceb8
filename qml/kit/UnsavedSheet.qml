import QtQuick
import Fanlight.Kit

// Asks before work is lost: this window's own changes, or those that someone else has saved.
Sheet {
    id: sheet

    required property WorkFile file

    title: file.conflicting ? qsTr("The file has changed") : qsTr("Save your changes?")
    onDismissed: file.cancel()

    Paragraph {
        width: Math.min(Theme.px(400), sheet.room)
        text: (sheet.file.conflicting ? qsTr("Another window or program has saved “%1” since you opened it. Replacing it would lose those changes.") : qsTr("“%1” has changes that are not saved.")).arg(sheet.file.name)
        maximumLineCount: 6
    }

    ButtonFlow {
        width: Math.min(Theme.px(420), sheet.room)

        PrimaryButton {
            objectName: "unsaved/save"
            visible: !sheet.file.conflicting
            text: qsTr("Save")
            onClicked: sheet.file.save()
        }

        TextButton {
            objectName: "unsaved/saveAs"
            visible: Abilities.namesFiles
            text: qsTr("Save as…")
            primary: sheet.file.conflicting
            onClicked: sheet.file.saveAs()
        }

        TextButton {
            objectName: sheet.file.conflicting ? "unsaved/overwrite" : "unsaved/discard"
            text: sheet.file.conflicting ? qsTr("Replace it") : qsTr("Discard them")
            onClicked: sheet.file.conflicting ? sheet.file.overwrite() : sheet.file.discard()
        }

        TextButton {
            objectName: "unsaved/cancel"
            text: qsTr("Cancel")
            onClicked: sheet.file.cancel()
        }
    }
}
