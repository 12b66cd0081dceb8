pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit
import Fanlight.Puzzle

FocusScope {
    id: editor

    required property Services services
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

        QuietButton {
            objectName: "editor/back"
            text: qsTr("Levels")
            symbol: mirrored ? "chevron-right" : "chevron-left"
            onClicked: editor.puzzles.goBack()
        }
        FileMenu {
            name: "editor"
            saveLabel: editor.bench.proved ? qsTr("Save") : qsTr("Save draft")
            services: editor.services
            file: editor.puzzles.file
            onNewWanted: editor.puzzles.editNew()

            Rule {}
            MenuItem {
                objectName: "editor/shelve"
                text: qsTr("Keep on my shelf")
                symbol: "collection"
                onClicked: editor.puzzles.putOnShelf(false)
            }
            MenuItem {
                objectName: "editor/replace"
                visible: editor.puzzles.replaceable !== "" && editor.puzzles.file.modified
                text: qsTr("Replace “%1”").arg(editor.puzzles.replaceable)
                onClicked: editor.puzzles.putOnShelf(true)
            }
        }
        UndoButtons {
            name: "editor"
            canUndo: editor.bench.editor.canUndo
            canRedo: editor.bench.editor.canRedo
            onUndone: editor.bench.editor.undo()
            onRedone: editor.bench.editor.redo()
        }
        IconButton {
            text: qsTr("Delete")
            symbol: "trash"
            enabled: editor.bench.editor.selected > 0
            onClicked: editor.bench.editor.remove()
        }
        PrimaryButton {
            objectName: "editor/try"
            text: qsTr("Try it")
            symbol: "play-fill"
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
        width: Math.min(Theme.px(190), 0.3 * editor.width)
        height: editor.height - y
        view: pane.view
        columns: width < Theme.px(150) ? 1 : 2
        tileHeight: 76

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

        readonly property real inner: width - 2 * padding

        anchors.left: pane.left
        anchors.bottom: parent.bottom
        width: pane.width
        padding: Theme.px(8)
        spacing: Theme.px(8)

        Choice {
            objectName: "editor/use"
            room: details.inner
            enabled: editor.bench.use >= 0
            label: qsTr("Piece")
            options: [qsTr("Inventory"), qsTr("Fixed"), qsTr("Spare")]
            current: editor.bench.use
            onChosen: index => editor.bench.use = index
        }
        Field {
            fieldName: "editor/title"
            width: Math.min(details.inner, Theme.px(230))
            label: qsTr("Title")
            text: editor.bench.title
            onEdited: text => editor.bench.title = text
        }
        Field {
            fieldName: "editor/note"
            width: Math.min(details.inner, Math.max(Theme.px(280), details.width - Theme.px(545)))
            label: qsTr("A note for the player")
            text: editor.bench.note
            onEdited: text => editor.bench.note = text
        }
        Field {
            id: idea

            fieldName: "editor/idea"
            width: Math.min(details.inner, Math.max(Theme.px(280), (details.width - Theme.px(26)) / 2))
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
