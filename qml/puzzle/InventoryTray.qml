pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// The pieces that are left, and what else a player can do.
Rectangle {
    id: tray

    required property Puzzles puzzles
    required property PuzzleView view
    readonly property PuzzleGame game: view.game
    readonly property bool narrow: width < Theme.px(900)

    function take(index: int): void {
        (tiles.itemAt(index) as Tile)?.clicked();
    }

    height: pieces.height + (narrow ? actions.height + Theme.px(8) : 0) + Theme.px(16)
    color: Theme.card

    ButtonFlow {
        id: pieces

        anchors.left: parent.left
        anchors.right: tray.narrow ? parent.right : actions.left
        anchors.margins: Theme.px(12)
        y: Theme.px(8)

        ScopedRepeater {
            id: tiles

            model: tray.game.inventory

            Tile {
                id: tile

                required property string piece
                required property string name
                required property int remaining

                objectName: "piece/" + piece
                width: Theme.compact ? Math.floor((pieces.width + pieces.spacing) / (Theme.tiny ? 3 : 4)) - pieces.spacing : Theme.px(100)
                height: Theme.px(Theme.compact ? 62 : 74)
                text: name
                size: Theme.compact ? 12 : 13
                Accessible.description: qsTr("%Ln left", "pieces", remaining)
                onClicked: {
                    tray.game.add(piece);
                    tray.view.forceActiveFocus();
                }

                PuzzleSketch {
                    y: Theme.px(4)
                    width: tile.width
                    height: tile.pictureHeight - y
                    opacity: tile.remaining > 0 ? 1 : 0.2
                    offer: tile.piece
                    unit: Theme.unit
                }
                PlainText {
                    anchors.right: parent.right
                    padding: Theme.px(5)
                    text: "×" + Theme.numeral(tile.remaining)
                    size: 13
                    color: tile.remaining > 0 ? Theme.accent : Theme.muted
                    Accessible.ignored: true
                }
                DragHandler {
                    target: null
                    cursorShape: Qt.ClosedHandCursor
                    onCentroidChanged: {
                        if (active)
                            tray.view.carry(tile.piece, tray.view.mapFromItem(null, centroid.scenePosition));
                    }
                    onActiveChanged: {
                        if (!active)
                            tray.view.letGo();
                    }
                }
            }
        }
    }
    Flow {
        id: actions

        readonly property real natural: Array.from(children).reduce((sum, child) => child.visible ? sum + child.width + spacing : sum, 1 - spacing)

        width: Math.min(natural, Theme.widest)
        anchors.right: parent.right
        anchors.margins: Theme.px(Theme.compact ? 12 : 16)
        y: tray.narrow ? tray.height - height - Theme.px(8) : (tray.height - height) / 2
        spacing: Theme.px(6)

        PlainText {
            objectName: "puzzle/tally"
            announced: true
            height: Theme.px(40)
            rightPadding: Theme.px(Theme.compact ? 2 : 12)
            text: tray.game.solved ? (Theme.compact ? "" : qsTr("Solved") + " ") + "★".repeat(tray.game.stars) + "☆".repeat(3 - tray.game.stars) : tray.game.tally
            size: tray.game.solved ? (Theme.compact ? 18 : 24) : Theme.compact ? 13 : 15
            font.family: tray.game.solved ? Theme.display : Theme.sans
            color: tray.game.solved ? Theme.accent : Theme.prose
        }
        IconButton {
            objectName: "puzzle/undo"
            symbol: "arrow-counterclockwise"
            height: Theme.px(40)
            text: qsTr("Undo")
            enabled: tray.game.canUndo
            onClicked: tray.game.undo()
        }
        QuietButton {
            objectName: "puzzle/reset"
            height: Theme.px(40)
            text: qsTr("Reset")
            key: "R"
            onClicked: tray.game.reset()
        }
        TextButton {
            objectName: "puzzle/hint"
            once: true
            height: Theme.px(40)
            visible: !tray.game.solved
            text: (!tray.game.hintCostsStar ? "%1" : Theme.compact ? qsTr("%1 −★") : qsTr("%1 (costs a star)")).arg(Theme.compact ? qsTr("Hint") : tray.game.nextHint)
            symbol: "lightbulb"
            key: "H"
            onClicked: tray.game.hint()
        }
        PrimaryButton {
            objectName: "puzzle/next"
            once: true
            height: Theme.px(40)
            visible: tray.game.solved
            text: tray.puzzles.onward
            key: qsTr("Enter")
            onClicked: {
                tray.view.forceActiveFocus();
                tray.puzzles.goOn();
            }
        }
    }
}
