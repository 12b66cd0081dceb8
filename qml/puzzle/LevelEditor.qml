pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit
import Fanlight.Puzzle

FocusScope {
    id: editor

    required property Puzzles puzzles
    readonly property LevelBench bench: editor.puzzles.bench

    component Field: TextBox {
        clip: true
        height: Math.min(implicitHeight, Theme.px(90))
    }

    objectName: "levelEditor"
    Component.onCompleted: pane.view.forceActiveFocus()

    ToolBar {
        id: tools

        width: parent.width

        ToolButton {
            objectName: "editor/back"
            text: qsTr("‹ Levels")
            quiet: true
            onClicked: editor.puzzles.goBack()
        }
        ToolButton {
            objectName: "editor/new"
            text: qsTr("New")
            onClicked: editor.puzzles.editNew()
        }
        SaveButtons {
            name: "editor"
            label: editor.bench.proved ? qsTr("Save") : qsTr("Save draft")
            file: editor.puzzles.file
        }
        ToolButton {
            objectName: "editor/shelve"
            text: qsTr("Keep on my shelf")
            onClicked: editor.puzzles.putOnShelf(false)
        }

        ToolButton {
            objectName: "editor/replace"
            visible: editor.puzzles.replaceable !== "" && editor.puzzles.file.modified
            text: qsTr("Replace “%1”").arg(editor.puzzles.replaceable)
            onClicked: editor.puzzles.putOnShelf(true)
        }
        ToolButton {
            text: qsTr("Undo")
            enabled: editor.bench.editor.canUndo
            onClicked: editor.bench.editor.undo()
        }
        ToolButton {
            text: qsTr("Redo")
            enabled: editor.bench.editor.canRedo
            onClicked: editor.bench.editor.redo()
        }
        ToolButton {
            text: qsTr("Delete")
            enabled: editor.bench.editor.selected > 0
            onClicked: editor.bench.editor.remove()
        }
        ToolButton {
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

        anchors.left: parent.left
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

        anchors.left: parts.right
        anchors.right: parent.right
        y: tools.height
        height: details.y - y
        bench: editor.bench
    }
    Flow {
        id: details

        anchors.left: pane.left
        anchors.bottom: parent.bottom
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
        Field {
            fieldName: "editor/title"
            width: Theme.px(230)
            label: qsTr("Title")
            text: editor.bench.title
            onEdited: text => editor.bench.title = text
        }
        Field {
            fieldName: "editor/note"
            width: Math.max(Theme.px(280), details.width - Theme.px(545))
            label: qsTr("A note for the player")
            text: editor.bench.note
            onEdited: text => editor.bench.note = text
        }
        Field {
            id: idea

            fieldName: "editor/idea"
            width: Math.max(Theme.px(280), (details.width - Theme.px(26)) / 2)
            label: qsTr("The first hint")
            text: editor.bench.idea
            onEdited: text => editor.bench.idea = text
        }
        Field {
            fieldName: "editor/insight"
            width: idea.width
            label: qsTr("A note for when it is solved")
            text: editor.bench.insight
            onEdited: text => editor.bench.insight = text
        }
    }
    EditShortcuts {
        enabled: editor.activeFocus
        bench: editor.bench
    }
    Leftovers {
        file: editor.puzzles.file
    }
}
