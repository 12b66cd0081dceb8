pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// The campaign, and the ways to other levels.
Scroller {
    id: map

    readonly property real inner: Math.min(innerWidth, Theme.px(1380))

    objectName: "levelMap"
    inset: Theme.px(22)
    spacing: Theme.px(14)

    Flow {
        x: grid.x
        width: map.inner
        spacing: Theme.px(8)

        Words {
            height: Theme.px(34)
            text: qsTr("Puzzles")
            size: 30
            font.family: Theme.display
        }
        Words {
            height: Theme.px(34)
            leftPadding: Theme.px(10)
            rightPadding: Theme.px(14)
            text: Puzzles.standing
            color: Theme.muted
        }
        Pill {
            objectName: "puzzles/continue"
            visible: Puzzles.firstUnsolved > 0
            text: qsTr("Play level %1").arg(Puzzles.firstUnsolved)
            primary: true
            onClicked: Puzzles.play(Puzzles.firstUnsolved)
        }
        Pill {
            objectName: "puzzles/editor"
            text: qsTr("Level editor")
            onClicked: Puzzles.view = "edit"
        }
        Pill {
            text: qsTr("Open a level…")
            onClicked: Opener.ask()
        }
    }
    RecentFiles {
        x: grid.x
        width: map.inner
        format: "fanlight-level"
    }
    Grid {
        id: grid

        x: Math.round((map.innerWidth - map.inner) / 2)
        columns: map.inner > Theme.px(900) ? 6 : map.inner > Theme.px(640) ? 5 : 3
        spacing: Theme.px(8)

        Each {
            model: Puzzles.levels

            Tile {
                id: tile

                required property int number
                required property string name
                required property string title
                required property bool solved

                objectName: "level/" + number
                width: Math.floor((map.inner + grid.spacing) / grid.columns) - grid.spacing
                height: Math.round(width * 0.44) + Theme.px(26)
                text: number + "  " + title + (solved ? "  ✓" : "")
                size: 13
                selected: number === Puzzles.firstUnsolved
                Accessible.description: solved ? qsTr("Solved") : qsTr("Not solved yet")
                onClicked: Puzzles.play(number)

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
        x: grid.x
        width: map.inner
        spacing: Theme.px(8)

        Words {
            height: Theme.px(32)
            rightPadding: Theme.px(10)
            text: qsTr("Endless")
            size: 20
            font.family: Theme.display
        }
        Words {
            height: Theme.px(32)
            text: qsTr("Seed")
            color: Theme.muted
        }
        TextBox {
            fieldName: "endless/seed"
            width: Theme.px(130)
            label: qsTr("Seed")
            text: Puzzles.endless.seed
            oneLine: true
            onEdited: text => Puzzles.endless.seed = text
            onAccepted: Puzzles.endless.generate()
        }
        Choice {
            objectName: "endless/salt"
            label: qsTr("Salt")
            options: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
            current: Puzzles.endless.salt - 1
            onChosen: index => Puzzles.endless.salt = index + 1
        }
        Pill {
            objectName: "endless/generate"
            text: qsTr("Make a level")
            onClicked: Puzzles.endless.generate()
        }
        Words {
            objectName: "endless/status"
            height: Theme.px(32)
            text: !Puzzles.endless.working && Puzzles.endless.status || qsTr("More salt makes it harder.")
            color: !Puzzles.endless.working && Puzzles.endless.status ? Theme.warning : Theme.muted
        }
    }
}
