import QtQuick
import Fanlight
import Fanlight.Models

Sheet {
    id: sheet

    required property WorkFile file

    visible: file.asking
    title: qsTr("Save your changes?")
    onDismissed: file.cancel()

    Words {
        width: Theme.px(380)
        text: qsTr("“%1” has changes that are not saved.").arg(sheet.file.name)
        color: Theme.prose
        wrapMode: Text.Wrap
        maximumLineCount: 4
    }

    Row {
        spacing: Theme.px(8)

        Pill {
            objectName: "unsaved/save"
            text: qsTr("Save")
            primary: true
            onClicked: sheet.file.save()
        }

        Pill {
            objectName: "unsaved/discard"
            text: qsTr("Discard them")
            onClicked: sheet.file.discard()
        }

        Pill {
            objectName: "unsaved/cancel"
            text: qsTr("Cancel")
            onClicked: sheet.file.cancel()
        }
    }
}
