pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// The latest files of one format.
ButtonFlow {
    id: recent

    required property Services services
    required property string format

    signal opened

    visible: files.count > 0

    Label {
        height: Theme.px(32)
        text: qsTr("Recent")
    }

    ScopedRepeater {
        id: files

        model: recent.services.recentFiles.holding(recent.services.recentFiles.paths, recent.format)

        TextButton {
            id: button

            required property string modelData
            readonly property string name: modelData.split("/").pop()

            objectName: "recent/" + name
            text: shortened.elidedText
            onClicked: {
                recent.services.fileWanted(modelData);
                recent.opened();
            }

            TextMetrics {
                id: shortened

                text: button.name
                font.family: Theme.sans
                font.pixelSize: Theme.px(14)
                elide: Text.ElideMiddle
                elideWidth: Theme.px(240)
            }
        }
    }
}
