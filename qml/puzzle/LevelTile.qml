import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// A level's picture, which shows a solution only once it has been solved.
Tile {
    id: tile

    required property string level
    property Shelf shelf
    property int earned: 0

    height: Math.round(width * 0.56) + Theme.px(26)
    size: 13
    edge: Theme.rule
    Accessible.description: earned > 0 ? qsTr("Solved, with %L1 of 3 stars").arg(earned) : shelf ? "" : qsTr("Not solved yet")

    PuzzleSketch {
        y: Theme.px(5)
        width: tile.width
        height: tile.pictureHeight - y
        level: tile.level
        shelf: tile.shelf
        solved: tile.earned > 0
        unit: Theme.unit
    }
    PlainText {
        anchors.right: parent.right
        padding: Theme.px(4)
        text: "★".repeat(tile.earned)
        size: 13
        color: Theme.accent
        Accessible.ignored: true
    }
}
