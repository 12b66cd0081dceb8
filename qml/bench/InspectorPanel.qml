pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// The selected part's values or, with nothing selected, the scene's and a list of its parts.
ScrollColumn {
    id: panel

    required property Inspector inspector
    required property Bench bench
    readonly property bool selects: bench.editor.selected > 0

    signal pictureWanted

    implicitWidth: Theme.px(260)
    color: Theme.card
    inset: Theme.px(12)
    spacing: Theme.px(6)
    Accessible.role: Accessible.Grouping
    Accessible.name: inspector.title

    Item {
        width: panel.innerWidth
        height: actions.height

        IconButton {
            id: back

            objectName: "part/none"
            anchors.left: parent.left
            anchors.leftMargin: -Theme.px(6)
            width: visible ? implicitWidth : Theme.px(6)
            visible: panel.selects
            text: qsTr("All the parts")
            symbol: mirrored ? "chevron-right" : "chevron-left"
            onClicked: panel.inspector.pickPart(-1)
        }

        Heading {
            objectName: "inspector/title"
            anchors.left: back.right
            anchors.right: actions.left
            height: parent.height
            text: panel.inspector.title
            size: 16
            elide: Text.ElideRight
        }

        PartActions {
            id: actions

            anchors.right: parent.right
            anchors.rightMargin: -Theme.px(6)
            visible: panel.selects
            inspector: panel.inspector
            bench: panel.bench
        }
    }

    PrimaryButton {
        objectName: "part/picture"
        visible: panel.inspector.isPicture
        text: qsTr("Choose picture…")
        onClicked: panel.pictureWanted()
    }

    ScopedRepeater {
        model: panel.inspector.rows

        InspectorRow {
            width: panel.innerWidth
            inspector: panel.inspector
        }
    }

    Paragraph {
        objectName: "inspector/findings"
        width: parent.width
        visible: text !== ""
        text: panel.inspector.findings
        size: 13
        lineHeight: 1.15
        color: Theme.accent
    }

    Paragraph {
        width: parent.width
        visible: text !== ""
        text: panel.inspector.facts
        size: 13
        lineHeight: 1.15
        color: Theme.muted
    }

    Fold {
        width: panel.innerWidth
        visible: parts.count > 0
        key: "inspector/parts"
        title: qsTr("Parts")
        startsOpen: true

        ScopedRepeater {
            id: parts

            model: panel.inspector.parts

            ListRow {
                required property int index
                required property string title
                required property bool locked

                objectName: "parts/" + index
                width: panel.innerWidth
                height: Math.max(implicitHeight, Theme.px(Abilities.touchScreen ? 36 : 26))
                text: title
                detail: locked ? qsTr("Locked") : ""
                onClicked: panel.inspector.pickPart(index)
            }
        }
    }

    Fold {
        width: panel.innerWidth
        visible: more.count > 0
        key: panel.selects ? "inspector/more" : "inspector/scene"
        title: panel.selects ? qsTr("More values") : qsTr("Scene settings")
        innerSpacing: panel.spacing

        ScopedRepeater {
            id: more

            model: panel.inspector.moreRows

            InspectorRow {
                width: panel.innerWidth
                inspector: panel.inspector
            }
        }
    }

    Fold {
        width: panel.innerWidth
        visible: !panel.selects
        key: "inspector/help"
        title: qsTr("How to work the bench")

        Paragraph {
            width: parent.width
            text: Abilities.touchScreen ? qsTr("Tap a ray to read it. Pinch to zoom, and drag the background to pan.") : qsTr("Point at a ray to read it. Scroll to zoom, and drag with the right button to pan.\n\nN picks the next part and M adds it, the arrows move it, and Q and E turn it. Hold Alt to drag without snapping.\n\nType =a in any of a part's numbers to get a slider for it, or a formula such as =2a.")
            size: 13
            color: Theme.muted
        }
    }
}
