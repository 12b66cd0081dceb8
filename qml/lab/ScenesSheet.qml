pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// Where to start: an empty bench, a file, or one of ours.
Sheet {
    id: sheet

    readonly property real inner: Math.min(room, Theme.px(820))

    title: qsTr("Scenes")

    Flow {
        width: sheet.inner
        spacing: Theme.px(6)

        Pill {
            objectName: "scenes/empty"
            text: qsTr("Empty bench")
            primary: true
            onClicked: {
                Lab.startEmpty();
                sheet.dismissed();
            }
        }

        Pill {
            objectName: "scenes/open"
            text: qsTr("Open a file…")
            key: "Ctrl+O"
            onClicked: {
                Opener.ask();
                sheet.dismissed();
            }
        }
    }

    RecentFiles {
        width: sheet.inner
        format: "fanlight-scene"
        onOpened: sheet.dismissed()
    }

    Grid {
        id: grid

        columns: Math.max(2, Math.floor(sheet.inner / Theme.px(196)))
        spacing: Theme.px(8)

        Each {
            model: Lab.starters

            Tile {
                id: tile

                required property string name
                required property string title

                objectName: "starter/" + name
                width: Math.floor((sheet.inner + grid.spacing) / grid.columns) - grid.spacing
                height: Theme.px(144)
                text: title
                onClicked: {
                    Lab.startFrom(name);
                    sheet.dismissed();
                }

                Thumbnail {
                    x: Theme.px(6)
                    y: x
                    width: tile.width - 2 * x
                    height: tile.pictureHeight - 2 * y
                    starter: tile.name
                    unit: Theme.unit
                }
            }
        }
    }
}
