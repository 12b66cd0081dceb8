pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// The latest files of one format.
Flow {
    id: recent

    required property string format

    signal opened

    visible: files.count > 0
    spacing: Theme.px(6)

    Words {
        height: Theme.px(32)
        text: qsTr("Recent")
        color: Theme.muted
    }

    Each {
        id: files

        model: Shell.holding(Shell.recent, recent.format).slice(0, 6)

        Pill {
            required property string modelData
            readonly property string name: modelData.split("/").pop()

            objectName: "recent/" + name
            text: name.length > 32 ? name.slice(0, 31) + "…" : name
            onClicked: {
                // Opening the file reorders the list, which may take this button away.
                const path = modelData;
                Qt.callLater(Opener.open, path);
                recent.opened();
            }
        }
    }
}
