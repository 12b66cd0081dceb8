pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// The latest files of one format.
Flow {
    id: recent

    required property Services services
    required property string format

    signal opened

    visible: files.count > 0
    spacing: Theme.px(6)

    PlainText {
        height: Theme.px(32)
        text: qsTr("Recent")
        color: Theme.muted
    }

    ScopedRepeater {
        id: files

        model: recent.services.recentFiles.holding(recent.services.recentFiles.paths, recent.format)

        TextButton {
            required property string modelData
            readonly property string name: modelData.split("/").pop()

            objectName: "recent/" + name
            text: name.length > 32 ? name.slice(0, 31) + "…" : name
            onClicked: {
                recent.services.fileWanted(modelData);
                recent.opened();
            }
        }
    }
}
