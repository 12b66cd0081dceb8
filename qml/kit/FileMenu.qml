import QtQuick
import Fanlight.Kit

// New, Open and Save, with their keys. Further children follow those in the menu.
MenuButton {
    id: menu

    required property Services services
    required property WorkFile file
    // The objects' names begin with this.
    required property string name
    property string newLabel: qsTr("New")
    property string saveLabel: qsTr("Save")

    signal newWanted

    objectName: name + "/file"
    text: qsTr("File")
    symbol: Theme.compact ? "file-earmark" : ""
    labelled: !Theme.compact
    Accessible.name: file.modified ? qsTr("File, with changes that are not saved") : qsTr("File")

    MenuItem {
        objectName: menu.name + "/new"
        text: menu.newLabel
        symbol: "file-earmark-plus"
        onClicked: menu.newWanted()
    }

    MenuItem {
        objectName: menu.name + "/open"
        text: qsTr("Open…")
        symbol: "folder2-open"
        key: "Ctrl+O"
        onClicked: menu.services.openDialogWanted()
    }

    MenuItem {
        objectName: menu.name + "/save"
        text: menu.saveLabel
        symbol: "save"
        key: "Ctrl+S"
        onClicked: menu.file.save()
    }

    MenuItem {
        objectName: menu.name + "/saveAs"
        visible: Abilities.namesFiles
        text: qsTr("Save as…")
        onClicked: menu.file.saveAs()
    }

    // Marks work that is not saved.
    contentItem: Item {
        Rectangle {
            anchors.right: parent.right
            anchors.margins: Theme.px(2)
            y: Theme.px(3)
            width: Theme.px(7)
            height: width
            radius: width / 2
            visible: menu.file.modified
            color: Theme.accent
        }
    }

    resources: [
        Shortcut {
            sequences: ["Ctrl+S"]
            onActivated: menu.file.save()
        },
        Shortcut {
            sequences: ["Ctrl+Shift+S"]
            onActivated: menu.file.saveAs()
        }
    ]
}
