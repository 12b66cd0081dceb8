pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Sheet {
    id: sheet

    required property ClassEditor editor
    readonly property real lineWidth: Math.min(Theme.px(560), room)

    objectName: "classSheet"
    title: editor.adding ? qsTr("Add a class") : qsTr("Edit the class")
    closeName: "class/close"
    onDismissed: editor.open = false

    TextBox {
        fieldName: "field/className"
        width: sheet.lineWidth
        takesFocus: !Abilities.touchScreen
        label: qsTr("The class’s name")
        text: sheet.editor.name
        onEdited: typed => sheet.editor.name = typed
        onAccepted: list.takeFocus()
    }

    ScrollColumn {
        width: sheet.lineWidth
        height: Math.min(implicitHeight, Theme.px(190))

        TextBox {
            id: list

            fieldName: "field/classList"
            width: sheet.lineWidth
            oneLine: false
            lines: 10
            label: qsTr("Paste the names, with any e-mail addresses")
            text: sheet.editor.list
            onEdited: typed => sheet.editor.list = typed
        }
    }

    Stack {
        width: sheet.lineWidth
        visible: pupils.count > 0

        PupilLine {
            width: sheet.lineWidth
            firstName: qsTr("First name")
            lastName: qsTr("Last name")
            email: qsTr("E-mail")
            ink: Theme.muted
        }

        ScopedRepeater {
            id: pupils

            model: sheet.editor.pupils

            PupilLine {
                width: sheet.lineWidth
            }
        }

        Toggle {
            objectName: "class/swap"
            visible: sheet.editor.canSwap
            text: qsTr("Swap the first and last names")
            lit: sheet.editor.swapped
            onClicked: sheet.editor.swapped = !lit
        }
    }

    Paragraph {
        objectName: "class/summary"
        width: sheet.lineWidth
        visible: text !== ""
        text: sheet.editor.summary
    }

    ProblemText {
        objectName: "class/problem"
        width: sheet.lineWidth
        text: sheet.editor.problem
    }

    ButtonFlow {
        width: sheet.lineWidth

        PrimaryButton {
            objectName: "class/save"
            once: true
            text: qsTr("Save the class")
            onClicked: sheet.editor.save()
        }

        TextButton {
            objectName: "class/file"
            text: qsTr("Read a CSV file…")
            onClicked: sheet.editor.askForFile()
        }
    }
}
