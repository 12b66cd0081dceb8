pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// The levels that the player made.
Stack {
    id: panel

    required property Puzzles puzzles
    required property real tileWidth

    visible: tiles.count > 0 || puzzles.shelf.canRestore
    spacing: Theme.px(4)

    Row {
        spacing: Theme.px(12)

        Title {
            height: Theme.px(32)
            text: qsTr("Your shelf")
            size: 20
        }
        TextButton {
            objectName: "shelf/restore"
            visible: panel.puzzles.shelf.canRestore
            text: qsTr("Put back")
            onClicked: panel.puzzles.shelf.restore()
        }
    }
    Flow {
        width: panel.width + 1
        spacing: Theme.px(8)

        ScopedRepeater {
            id: tiles

            model: panel.puzzles.shelf.rows

            LevelTile {
                id: tile

                required property int index
                required property string name
                required property string title
                required property bool draft

                objectName: "shelf/" + index
                width: panel.tileWidth
                text: draft ? qsTr("%1 (draft)").arg(title) : title
                level: name
                shelf: panel.puzzles.shelf
                onClicked: panel.puzzles.takeFromShelf(name)

                IconButton {
                    objectName: "shelf/remove/" + tile.index
                    once: true
                    anchors.right: parent.right
                    symbol: "x-lg"
                    text: qsTr("Remove %1").arg(tile.title)
                    onClicked: panel.puzzles.shelf.remove(tile.name)
                }
            }
        }
    }
}
