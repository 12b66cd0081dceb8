import QtQuick
import Fanlight.Kit

// Save and Save as, with their keys.
Row {
    id: buttons

    required property WorkFile file
    property string name: ""
    property string label: qsTr("Save")

    spacing: Theme.px(3)

    ToolButton {
        objectName: buttons.name + "/save"
        text: buttons.label + (buttons.file.modified ? " •" : "")
        Accessible.name: buttons.label
        onClicked: buttons.file.save()
    }

    ToolButton {
        objectName: buttons.name + "/saveAs"
        visible: Abilities.namesFiles
        text: qsTr("Save as…")
        onClicked: buttons.file.saveAs()
    }

    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: buttons.file.save()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+S"]
        onActivated: buttons.file.saveAs()
    }
}
