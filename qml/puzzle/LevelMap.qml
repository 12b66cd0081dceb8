pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

// The campaign, and the ways to other levels.
ScrollColumn {
    id: map

    required property Services services
    required property Puzzles puzzles
    readonly property int columns: innerWidth > Theme.px(1150) ? 10 : innerWidth > Theme.px(560) ? 5 : Theme.tiny ? 1 : 2
    readonly property real gap: Theme.px(8)
    readonly property real tileWidth: Math.floor((innerWidth + gap) / columns) - gap

    objectName: "levelMap"
    widest: Theme.px(1380)
    inset: Theme.px(Theme.compact ? 12 : 22)
    spacing: Theme.px(14)

    Flow {
        width: map.innerWidth
        spacing: Theme.px(8)

        Title {
            height: Theme.px(34)
            text: qsTr("Puzzles")
            size: 30
        }
        Label {
            height: Theme.px(34)
            leftPadding: Theme.px(10)
            rightPadding: Theme.px(14)
            text: map.puzzles.standing
        }
        PrimaryButton {
            objectName: "puzzles/continue"
            visible: map.puzzles.firstUnsolved > 0
            symbol: "play-fill"
            text: qsTr("Play level %L1").arg(map.puzzles.firstUnsolved)
            onClicked: map.puzzles.play(map.puzzles.firstUnsolved)
        }
        TextButton {
            objectName: "puzzles/daily"
            symbol: "calendar-event"
            text: qsTr("Today’s puzzle") + (map.puzzles.dailyStars > 0 ? "  " + "★".repeat(map.puzzles.dailyStars) : "")
            onClicked: map.puzzles.playDaily()
        }
        MenuButton {
            objectName: "puzzles/own"
            text: qsTr("Your own")

            MenuItem {
                objectName: "puzzles/editor"
                text: qsTr("Level editor")
                symbol: "pencil"
                onClicked: map.puzzles.view = "edit"
            }
            MenuItem {
                text: qsTr("Open a level…")
                symbol: "folder2-open"
                onClicked: map.services.openDialogWanted()
            }
        }
    }
    RecentFileList {
        width: map.innerWidth
        format: "fanlight-level"
        services: map.services
    }
    LevelShelf {
        width: map.innerWidth
        puzzles: map.puzzles
        tileWidth: map.tileWidth
    }
    Flow {
        width: map.innerWidth + 1
        spacing: map.gap

        ScopedRepeater {
            model: map.puzzles.worlds

            Stack {
                id: world

                required property string title
                required property string rule
                required property int count
                required property RowModel levels

                width: (count > 5 ? map.columns : Math.min(5, map.columns)) * (map.tileWidth + map.gap) - map.gap
                spacing: Theme.px(4)

                Flow {
                    width: world.width
                    spacing: Theme.px(12)

                    Title {
                        height: Theme.px(30)
                        text: world.title
                        size: 20
                    }
                    Paragraph {
                        width: Math.min(implicitWidth, world.width)
                        topPadding: Theme.compact ? 0 : Theme.px(7)
                        text: world.rule
                        color: Theme.muted
                    }
                }
                Grid {
                    columns: map.columns
                    spacing: map.gap

                    ScopedRepeater {
                        model: world.levels

                        LevelTile {
                            required property int number
                            required property string name
                            required property string title
                            required property int stars

                            objectName: "level/" + number
                            width: map.tileWidth
                            text: Theme.numeral(number) + "  " + title
                            level: name
                            earned: stars
                            selected: number === map.puzzles.firstUnsolved
                            onClicked: map.puzzles.play(number)
                        }
                    }
                }
            }
        }
    }
    Flow {
        width: map.innerWidth
        spacing: Theme.px(8)

        Title {
            height: Theme.px(32)
            rightPadding: Theme.px(10)
            text: qsTr("Endless")
            size: 20
        }
        Label {
            height: Theme.px(32)
            text: qsTr("Seed")
        }
        TextBox {
            fieldName: "endless/seed"
            width: Theme.px(130)
            label: qsTr("Seed")
            text: map.puzzles.endless.seed
            onEdited: text => map.puzzles.endless.seed = text
            onAccepted: map.puzzles.endless.generate()
        }
        Choice {
            objectName: "endless/difficulty"
            room: map.innerWidth
            label: qsTr("Difficulty")
            options: Theme.numerals(1, 10)
            current: map.puzzles.endless.difficulty - 1
            onChosen: index => map.puzzles.endless.difficulty = index + 1
        }
        TextButton {
            objectName: "endless/generate"
            text: qsTr("Make a level")
            onClicked: map.puzzles.endless.generate()
        }
        PlainText {
            objectName: "endless/status"
            height: Theme.px(32)
            text: !map.puzzles.endless.working && map.puzzles.endless.status || ""
            color: Theme.warning
        }
    }
}
