pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit
import Fanlight.Lab

// Where to start: an empty bench, a file, or one of ours.
Sheet {
    id: sheet

    required property Services services
    required property Lab lab
    readonly property real inner: Math.min(room, Theme.px(1100))

    property bool showsWaves: lab.bench.waves.on

    title: qsTr("Scenes")

    ButtonFlow {
        width: sheet.inner

        PrimaryButton {
            objectName: "scenes/empty"
            text: qsTr("Empty bench")
            onClicked: {
                sheet.lab.startEmpty();
                sheet.dismissed();
            }
        }

        TextButton {
            objectName: "scenes/open"
            text: qsTr("Open a file…")
            key: "Ctrl+O"
            onClicked: {
                sheet.services.openDialogWanted();
                sheet.dismissed();
            }
        }
    }

    RecentFileList {
        width: sheet.inner
        format: "fanlight-scene"
        services: sheet.services
        onOpened: sheet.dismissed()
    }

    Choice {
        objectName: "scenes/topic"
        room: sheet.inner
        label: qsTr("Starters")
        options: [qsTr("Rays and images"), qsTr("Waves")]
        current: sheet.showsWaves ? 1 : 0
        onChosen: index => sheet.showsWaves = index === 1
    }

    Grid {
        id: grid

        columns: Math.max(2, Math.floor(sheet.inner / Theme.px(176)))
        spacing: Theme.px(8)

        ScopedRepeater {
            model: sheet.lab.starters

            Tile {
                id: tile

                required property string name
                required property string title
                required property string path
                required property bool aboutWaves

                objectName: "starter/" + name
                width: Math.floor((sheet.inner + grid.spacing) / grid.columns) - grid.spacing
                height: Theme.px(112)
                visible: aboutWaves === sheet.showsWaves
                text: title
                onClicked: {
                    sheet.lab.startFrom(name);
                    sheet.dismissed();
                }

                Thumbnail {
                    x: Theme.px(6)
                    y: x
                    width: tile.width - 2 * x
                    height: tile.pictureHeight - 2 * y
                    path: tile.visible ? tile.path : ""
                    unit: Theme.unit
                }
            }
        }
    }
}
