pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// The campaign, and the ways to other levels.
ScrollColumn {
    id: map

    required property Services services
    required property Puzzles puzzles

    objectName: "levelMap"
    widest: Theme.px(1380)
    inset: Theme.px(Theme.compact ? 12 : 22)
    spacing: Theme.px(14)

    Flow {
        width: map.innerWidth
        spacing: Theme.px(8)

        PlainText {
            height: Theme.px(34)
            text: qsTr("Puzzles")
            size: 30
            font.family: Theme.display
        }
        PlainText {
            height: Theme.px(34)
            leftPadding: Theme.px(10)
            rightPadding: Theme.px(14)
            text: map.puzzles.standing
            color: Theme.muted
        }
        TextButton {
            objectName: "puzzles/continue"
            visible: map.puzzles.firstUnsolved > 0
            text: qsTr("Play level %L1").arg(map.puzzles.firstUnsolved)
            primary: true
            onClicked: map.puzzles.play(map.puzzles.firstUnsolved)
        }
        TextButton {
            objectName: "puzzles/editor"
            text: qsTr("Level editor")
            onClicked: map.puzzles.view = "edit"
        }
        TextButton {
            text: qsTr("Open a level…")
            onClicked: map.services.openDialogWanted()
        }
    }
    RecentFileList {
        width: map.innerWidth
        format: "fanlight-level"
        services: map.services
    }
    Grid {
        id: grid

        columns: map.innerWidth > Theme.px(900) ? 6 : map.innerWidth > Theme.px(640) ? 5 : Theme.compact ? 2 : 3
        spacing: Theme.px(8)

        ScopedRepeater {
            model: map.puzzles.levels

            Tile {
                id: tile

                required property int number
                required property string name
                required property string title
                required property bool solved

                objectName: "level/" + number
                width: Math.floor((map.innerWidth + grid.spacing) / grid.columns) - grid.spacing
                height: Math.round(width * 0.44) + Theme.px(26)
                text: Theme.numeral(number) + "  " + title + (solved ? "  ✓" : "")
                size: 13
                selected: number === map.puzzles.firstUnsolved
                Accessible.description: solved ? qsTr("Solved") : qsTr("Not solved yet")
                onClicked: map.puzzles.play(number)

                PuzzleSketch {
                    y: Theme.px(5)
                    width: tile.width
                    height: tile.pictureHeight - y
                    level: tile.name
                    solved: tile.solved
                    unit: Theme.unit
                }
            }
        }
    }
    Flow {
        width: map.innerWidth
        spacing: Theme.px(8)

        PlainText {
            height: Theme.px(32)
            rightPadding: Theme.px(10)
            text: qsTr("Endless")
            size: 20
            font.family: Theme.display
        }
        PlainText {
            height: Theme.px(32)
            text: qsTr("Seed")
            color: Theme.muted
        }
        TextBox {
            fieldName: "endless/seed"
            width: Theme.px(130)
            label: qsTr("Seed")
            text: map.puzzles.endless.seed
            oneLine: true
            onEdited: text => map.puzzles.endless.seed = text
            onAccepted: map.puzzles.endless.generate()
        }
        Choice {
            objectName: "endless/salt"
            room: map.innerWidth
            label: qsTr("Salt")
            options: Theme.numerals(1, 10)
            current: map.puzzles.endless.salt - 1
            onChosen: index => map.puzzles.endless.salt = index + 1
        }
        TextButton {
            objectName: "endless/generate"
            text: qsTr("Make a level")
            onClicked: map.puzzles.endless.generate()
        }
        PlainText {
            objectName: "endless/status"
            height: Theme.px(32)
            text: !map.puzzles.endless.working && map.puzzles.endless.status || qsTr("More salt makes it harder.")
            color: !map.puzzles.endless.working && map.puzzles.endless.status ? Theme.warning : Theme.muted
        }
    }
}
