pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Lab

// Where to start: an empty bench, a file, or one of ours.
Sheet {
    id: sheet

    required property Services services
    required property Lab lab
    readonly property real inner: Math.min(room, Theme.px(1100))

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

    GalleryView {
        width: sheet.inner
        tallest: Math.min(Theme.px(560), sheet.height - Theme.px(Theme.compact ? 300 : 280))
        shelf: sheet.lab.bench.waves.on ? Gallery.Waves : Gallery.Rays
        onPicked: name => {
            sheet.lab.startFrom(name);
            sheet.dismissed();
        }
    }
}
