pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit
import Fanlight.Puzzle

FocusScope {
    id: editor

    required property Puzzles puzzles
    readonly property LevelBench bench: editor.puzzles.bench

    component Tool: TextButton {
        size: 13
        inset: 10
    }

    objectName: "levelEditor"
    Component.onCompleted: pane.view.forceActiveFocus()

    Flow {
        id: tools

        width: parent.width
        padding: Theme.px(6)
        leftPadding: Theme.px(10)
        spacing: Theme.px(3)

        Tool {
            objectName: "editor/back"
            text: qsTr("‹ Levels")
            quiet: true
            onClicked: editor.puzzles.goBack()
        }
        Tool {
            objectName: "editor/new"
            text: qsTr("New")
            onClicked: editor.puzzles.editNew()
        }
        Tool {
            objectName: "editor/save"
            text: (editor.bench.proved ? qsTr("Save") : qsTr("Save draft")) + (editor.puzzles.file.modified ? " •" : "")
            onClicked: editor.puzzles.file.save()
        }
        Tool {
            text: qsTr("Save as…")
            onClicked: editor.puzzles.file.saveAs()
        }
        Tool {
            text: qsTr("Undo")
            enabled: editor.bench.editor.canUndo
            onClicked: editor.bench.editor.undo()
        }
        Tool {
            text: qsTr("Redo")
            enabled: editor.bench.editor.canRedo
            onClicked: editor.bench.editor.redo()
        }
        Tool {
            text: qsTr("Delete")
            enabled: editor.bench.editor.selected > 0
            onClicked: editor.bench.editor.remove()
        }
        Tool {
            objectName: "editor/try"
            text: qsTr("Try it")
            primary: true
            onClicked: editor.puzzles.tryEdited()
        }
        PlainText {
            objectName: "editor/verdict"
            width: Math.min(implicitWidth, tools.width - Theme.px(20))
            height: Theme.px(31)
            leftPadding: Theme.px(12)
            text: editor.bench.verdict
            color: editor.bench.proved ? Theme.success : Theme.accent
            elide: Text.ElideRight
        }
    }
    PartPalette {
        id: parts

        y: tools.height
        width: Theme.px(190)
        height: editor.height - y
        view: pane.view
        columns: 2
        tileHeight: 66

        picture: PuzzleSketch {
            required property string modelData

            anchors.fill: parent
            offer: modelData
            unit: Theme.unit
        }
    }
    BenchPane {
        id: pane

        x: parts.width
        y: tools.height
        width: editor.width - x
        height: details.y - y
        bench: editor.bench
    }
    Flow {
        id: details

        x: pane.x
        y: editor.height - height
        width: pane.width
        padding: Theme.px(8)
        spacing: Theme.px(8)

        Choice {
            objectName: "editor/use"
            enabled: editor.bench.use >= 0
            label: qsTr("Piece")
            options: [qsTr("Inventory"), qsTr("Fixed"), qsTr("Spare")]
            current: editor.bench.use
            onChosen: index => editor.bench.use = index
        }
        TextBox {
            fieldName: "editor/title"
            width: Theme.px(180)
            clip: true
            height: Theme.px(32)
            label: qsTr("Title")
            placeholder: label
            text: editor.bench.title
            oneLine: true
            onEdited: text => editor.bench.title = text
        }
        TextBox {
            fieldName: "editor/note"
            width: Math.max(Theme.px(280), details.width - Theme.px(540))
            clip: true
            height: Math.min(implicitHeight, Theme.px(90))
            label: qsTr("A note for the player")
            placeholder: label
            text: editor.bench.note
            oneLine: true
            onEdited: text => editor.bench.note = text
        }
    }
    EditShortcuts {
        enabled: editor.activeFocus
        bench: editor.bench
        file: editor.puzzles.file
    }
    Leftovers {
        file: editor.puzzles.file
    }
}
