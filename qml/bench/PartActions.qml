import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// What can be done with the selected parts.
Row {
    id: actions

    required property Inspector inspector
    required property Bench bench

    IconButton {
        objectName: "part/delete"
        once: true
        text: qsTr("Delete")
        symbol: "trash"
        onClicked: actions.bench.editor.remove()
    }

    MenuButton {
        objectName: "part/menu"
        text: qsTr("More for this part")
        symbol: "three-dots"
        labelled: false

        MenuItem {
            objectName: "part/duplicate"
            text: qsTr("Duplicate")
            symbol: "files"
            key: "Ctrl+D"
            onClicked: actions.bench.duplicate()
        }

        MenuItem {
            objectName: "part/front"
            text: qsTr("To front")
            symbol: "front"
            onClicked: actions.bench.editor.bringToFront()
        }

        MenuItem {
            objectName: "part/lock"
            text: actions.bench.editor.locked ? qsTr("Unlock") : qsTr("Lock")
            symbol: actions.bench.editor.locked ? "unlock" : "lock"
            onClicked: actions.bench.editor.toggleLock()
        }

        MenuItem {
            objectName: "part/group"
            visible: actions.bench.editor.selected > 1
            text: actions.bench.editor.grouped ? qsTr("Ungroup") : qsTr("Group")
            onClicked: actions.bench.editor.toggleGroup()
        }

        MenuItem {
            objectName: "part/outline"
            visible: actions.inspector.canOutline
            text: qsTr("Edit outline")
            symbol: "pencil"
            onClicked: actions.inspector.makeOutline()
        }

        MenuItem {
            objectName: "part/component"
            text: actions.inspector.isComponent ? qsTr("Expand") : qsTr("Make component")
            symbol: "box"
            onClicked: actions.bench.editor.toggleComponent()
        }

        MenuItem {
            objectName: "part/keep"
            visible: actions.inspector.isComponent
            text: actions.bench.shelf.holdsSelected ? qsTr("Replace in palette") : qsTr("Keep in palette")
            onClicked: actions.bench.shelf.keepSelected()
        }

        MenuItem {
            objectName: "part/forget"
            visible: actions.bench.shelf.holdsSelected
            text: qsTr("Remove from palette")
            onClicked: actions.bench.shelf.forgetSelected()
        }
    }
}
