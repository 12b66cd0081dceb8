import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// A level being played, with its idea above and its inventory below.
FocusScope {
    id: play

    required property Services services
    required property Puzzles puzzles
    readonly property PuzzleGame game: play.puzzles.game

    function handleKey(key: int): bool {
        const actions = {
            [Qt.Key_H]: () => play.game.hint(),
            [Qt.Key_R]: () => play.game.reset(),
            [Qt.Key_Return]: () => play.game.solved && play.puzzles.goOn(),
            [Qt.Key_Enter]: () => play.game.solved && play.puzzles.goOn()
        };
        if (key >= Qt.Key_1 && key <= Qt.Key_9)
            tray.take(key - Qt.Key_1);
        else if (actions[key])
            actions[key]();
        else
            return false;
        return true;
    }

    objectName: "levelPlay"
    Component.onCompleted: view.forceActiveFocus()
    Keys.onPressed: event => event.accepted = handleKey(event.key)

    FrameAnimation {
        running: play.game.celebrating
        onTriggered: play.game.advance(Preferences.reducedMotion ? 10 : frameTime)
    }
    Item {
        id: heading

        readonly property real room: width - back.width - links.width - Theme.px(30)

        width: parent.width
        // A hint or a note must not move the stage under a hand.
        height: idea.below ? title.height + idea.room + Theme.px(4) : Theme.px(58)

        QuietButton {
            id: back

            objectName: "puzzle/back"
            anchors.left: parent.left
            anchors.leftMargin: Theme.px(10)
            y: Theme.px(7)
            text: play.puzzles.trying ? qsTr("Editor") : qsTr("Levels")
            symbol: mirrored ? "chevron-right" : "chevron-left"
            labelled: !Theme.compact
            onClicked: play.puzzles.goBack()
        }
        Heading {
            id: title

            objectName: "puzzle/title"
            anchors.left: back.right
            anchors.leftMargin: Theme.px(8)
            width: Math.min(implicitWidth, heading.room)
            height: Theme.px(46)
            text: (play.puzzles.number > 0 ? Theme.numeral(play.puzzles.number) + "  " : "") + play.game.title
            size: Theme.compact ? 15 : 18
            elide: Text.ElideRight
        }
        FittedText {
            id: idea

            readonly property real beside: heading.room - title.width - Theme.px(32)
            readonly property bool below: beside < Theme.px(400)

            anchors.left: below ? parent.left : title.right
            anchors.leftMargin: Theme.px(below ? 22 : 18)
            width: below ? heading.width - Theme.px(44) : beside
            y: below ? title.height : Math.max(Theme.px(4), (heading.height - height) / 2 - Theme.px(3))
            name: "puzzle/note"
            text: play.game.note
            room: Theme.px(below ? 64 : 54)
            smallSize: 14
            family: Theme.serif
            color: play.game.hinting || play.game.solved ? Theme.accent : Theme.prose
        }
        Row {
            id: links

            anchors.right: parent.right
            anchors.rightMargin: Theme.px(12)
            y: back.y

            QuietButton {
                objectName: "puzzle/chapter"
                visible: play.game.chapter > 0
                text: qsTr("Read: %1").arg(play.services.chapterName(play.game.chapter))
                symbol: "book"
                labelled: !Theme.compact
                onClicked: play.services.pageWanted(String(play.game.chapter))
            }
            QuietButton {
                objectName: "puzzle/edit"
                visible: !Theme.compact && !play.puzzles.trying && (play.puzzles.number === 0 || play.game.solved)
                text: qsTr("Edit")
                symbol: "pencil"
                onClicked: play.puzzles.editThis()
            }
        }
    }
    Item {
        id: stage

        // The stage is wide, so on a tall screen it lies on its side.
        readonly property bool turned: Theme.compact && height > width

        y: heading.height
        width: parent.width
        height: tray.y - y
    }

    LightPane {
        anchors.fill: view
        rotation: view.rotation
        source: play.game
        slowestRate: 24
    }

    PuzzleView {
        id: view

        objectName: "puzzleView"
        anchors.centerIn: stage
        width: stage.turned ? stage.height : stage.width
        height: stage.turned ? stage.width : stage.height
        rotation: stage.turned ? 90 : 0
        focus: true
        game: play.game
        unit: Theme.unit
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Puzzle. A number key takes a piece, N picks the next, the arrow keys move it, and Q and E turn it.")
        Accessible.description: play.game.description

        FocusFrame {
            border.color: Theme.outline
            border.width: 1
        }
    }
    InventoryTray {
        id: tray

        anchors.bottom: parent.bottom
        width: parent.width
        view: view
        puzzles: play.puzzles
    }
    Shortcut {
        sequences: ["Ctrl+Z"]
        onActivated: play.game.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: play.game.redo()
    }
}
