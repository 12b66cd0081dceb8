import QtQuick
import Fanlight.Kit

Row {
    id: buttons

    property string name: ""
    property bool canUndo: false
    property bool canRedo: false

    signal undone
    signal redone

    IconButton {
        objectName: buttons.name + "/undo"
        text: qsTr("Undo")
        symbol: "arrow-counterclockwise"
        key: "Ctrl+Z"
        enabled: buttons.canUndo
        onClicked: buttons.undone()
    }

    IconButton {
        objectName: buttons.name + "/redo"
        text: qsTr("Redo")
        symbol: "arrow-clockwise"
        key: "Ctrl+Y"
        enabled: buttons.canRedo
        onClicked: buttons.redone()
    }
}
