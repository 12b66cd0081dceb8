pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

ScrollColumn {
    id: panel

    required property Inspector inspector
    required property Bench bench

    signal pictureWanted

    implicitWidth: Theme.px(244)
    color: Theme.card
    inset: Theme.px(14)
    spacing: Theme.px(6)

    Heading {
        objectName: "inspector/title"
        bottomPadding: Theme.px(2)
        text: panel.inspector.title
        size: 17
    }

    Paragraph {
        objectName: "inspector/findings"
        width: parent.width
        bottomPadding: Theme.px(4)
        visible: text !== ""
        text: panel.inspector.findings
        size: 13
        lineHeight: 1.15
        color: Theme.accent
    }

    ScopedRepeater {
        model: panel.inspector.rows

        InspectorRow {
            width: panel.innerWidth
            inspector: panel.inspector
        }
    }

    Paragraph {
        width: parent.width
        visible: text !== ""
        text: panel.inspector.facts
        size: 13
        lineHeight: 1.15
    }

    Flow {
        width: parent.width
        topPadding: Theme.px(8)
        visible: panel.bench.editor.selected > 0
        spacing: Theme.px(4)

        ToolButton {
            objectName: "part/picture"
            visible: panel.inspector.isPicture
            text: qsTr("Choose picture…")
            primary: true
            onClicked: panel.pictureWanted()
        }

        ToolButton {
            objectName: "part/duplicate"
            text: qsTr("Duplicate")
            onClicked: panel.bench.duplicate()
        }

        ToolButton {
            objectName: "part/delete"
            text: qsTr("Delete")
            onClicked: panel.bench.editor.remove()
        }

        ToolButton {
            objectName: "part/front"
            text: qsTr("To front")
            onClicked: panel.bench.editor.bringToFront()
        }

        ToolButton {
            objectName: "part/lock"
            text: panel.bench.editor.locked ? qsTr("Unlock") : qsTr("Lock")
            onClicked: panel.bench.editor.toggleLock()
        }

        ToolButton {
            objectName: "part/group"
            visible: panel.bench.editor.selected > 1
            text: panel.bench.editor.grouped ? qsTr("Ungroup") : qsTr("Group")
            onClicked: panel.bench.editor.toggleGroup()
        }

        ToolButton {
            objectName: "part/component"
            once: true
            text: panel.inspector.isComponent ? qsTr("Expand") : qsTr("Make component")
            onClicked: panel.bench.editor.toggleComponent()
        }

        ToolButton {
            objectName: "part/keep"
            once: true
            visible: panel.inspector.isComponent
            text: panel.bench.shelf.holdsSelected ? qsTr("Replace in palette") : qsTr("Keep in palette")
            onClicked: panel.bench.shelf.keepSelected()
        }

        ToolButton {
            objectName: "part/forget"
            once: true
            visible: panel.bench.shelf.holdsSelected
            text: qsTr("Remove from palette")
            onClicked: panel.bench.shelf.forgetSelected()
        }

        ToolButton {
            objectName: "part/outline"
            visible: panel.inspector.canOutline
            text: qsTr("Edit outline")
            onClicked: panel.inspector.makeOutline()
        }
    }

    Paragraph {
        width: parent.width
        topPadding: Theme.px(8)
        visible: panel.bench.editor.selected === 0
        text: Abilities.touchScreen ? qsTr("Tap a ray to read it. Pinch to zoom, and drag the background to pan.") : qsTr("Point at a ray to read it. Scroll to zoom, and drag with the right button to pan.\n\nN picks the next part and M adds it, the arrows move it, and Q and E turn it. Hold Alt to drag without snapping.\n\nType =a in any of a part's numbers to get a slider for it, or a formula such as =2a.")
        size: 13
        color: Theme.muted
    }
}
