pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

Rectangle {
    id: panel

    required property Inspector inspector
    required property Bench bench

    signal pictureWanted

    implicitWidth: Theme.px(244)
    color: Theme.card

    ScrollColumn {
        id: scroller

        anchors.fill: parent
        inset: Theme.px(14)
        spacing: Theme.px(6)

        PlainText {
            objectName: "inspector/title"
            bottomPadding: Theme.px(2)
            text: panel.inspector.title
            size: 17
            font.weight: Font.DemiBold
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
                width: scroller.innerWidth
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

            TextButton {
                objectName: "part/picture"
                visible: panel.inspector.isPicture
                text: qsTr("Choose picture…")
                size: 13
                primary: true
                onClicked: panel.pictureWanted()
            }

            TextButton {
                objectName: "part/duplicate"
                text: qsTr("Duplicate")
                size: 13
                onClicked: panel.bench.duplicate()
            }

            TextButton {
                objectName: "part/delete"
                text: qsTr("Delete")
                size: 13
                onClicked: panel.bench.editor.remove()
            }

            TextButton {
                objectName: "part/front"
                text: qsTr("To front")
                size: 13
                onClicked: panel.bench.editor.bringToFront()
            }

            TextButton {
                objectName: "part/lock"
                text: panel.bench.editor.locked ? qsTr("Unlock") : qsTr("Lock")
                size: 13
                onClicked: panel.bench.editor.toggleLock()
            }

            TextButton {
                objectName: "part/group"
                visible: panel.bench.editor.selected > 1
                text: panel.bench.editor.grouped ? qsTr("Ungroup") : qsTr("Group")
                size: 13
                onClicked: panel.bench.editor.toggleGroup()
            }

            TextButton {
                objectName: "part/component"
                once: true
                text: panel.inspector.isComponent ? qsTr("Expand") : qsTr("Make component")
                size: 13
                onClicked: panel.bench.editor.toggleComponent()
            }

            TextButton {
                objectName: "part/keep"
                once: true
                visible: panel.inspector.isComponent
                text: panel.bench.shelf.holdsSelected ? qsTr("Replace in palette") : qsTr("Keep in palette")
                size: 13
                onClicked: panel.bench.shelf.keepSelected()
            }

            TextButton {
                objectName: "part/forget"
                once: true
                visible: panel.bench.shelf.holdsSelected
                text: qsTr("Remove from palette")
                size: 13
                onClicked: panel.bench.shelf.forgetSelected()
            }

            TextButton {
                objectName: "part/outline"
                visible: panel.inspector.canOutline
                text: qsTr("Edit outline")
                size: 13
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
}
