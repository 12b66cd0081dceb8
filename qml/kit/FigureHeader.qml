pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's title, and what can be done with it.
Stack {
    id: header

    required property FigureModel figure
    required property Services services
    // Where room is short, most of the buttons wait behind one.
    property bool dense: false
    property bool opened: false

    component Tool: QuietButton {
        height: Theme.px(Abilities.touchScreen ? 36 : 26)
        size: 13
        inset: 8
    }

    Item {
        width: header.width
        height: main.height

        Heading {
            id: title

            anchors.left: parent.left
            width: Math.min(implicitWidth, header.width - main.width - Theme.px(6))
            height: parent.height
            text: header.figure.title
            size: header.dense ? 15 : 17
            elide: Text.ElideRight
        }

        PlainText {
            anchors.left: title.right
            anchors.right: main.left
            anchors.leftMargin: Theme.px(12)
            anchors.baseline: title.baseline
            visible: width >= implicitWidth
            text: header.figure.hint
            color: Theme.accent
        }

        Row {
            id: main

            anchors.right: parent.right
            spacing: Theme.px(3)

            Tool {
                objectName: "reset"
                text: qsTr("Reset")
                quiet: false
                enabled: header.figure.canReset
                onClicked: header.figure.reset()
            }

            Tool {
                objectName: "more"
                visible: header.dense
                text: qsTr("More")
                selected: header.opened
                onClicked: header.opened = !header.opened
            }
        }
    }

    Flow {
        width: header.width
        visible: !header.dense || header.opened

        Tool {
            objectName: "whole"
            visible: header.figure.hasMore
            text: qsTr("All controls")
            selected: header.figure.whole
            onClicked: header.figure.whole = !header.figure.whole
        }

        Tool {
            objectName: "present"
            visible: !Theme.compact
            text: qsTr("Present")
            onClicked: header.services.presentingWanted()
        }

        Tool {
            objectName: "share"
            text: qsTr("Share…")
            onClicked: header.services.shareWanted(header.figure.subject())
        }

        Tool {
            objectName: "export"
            text: qsTr("Export…")
            onClicked: header.services.exportWanted(header.figure.subject())
        }

        Tool {
            objectName: "toLesson"
            visible: !Theme.compact
            text: qsTr("Add to lesson…")
            onClicked: header.services.slideWanted(header.figure.subject())
        }

        Tool {
            objectName: "toLab"
            visible: header.figure.isScene && !Theme.compact
            text: qsTr("Open in the lab")
            onClicked: header.services.labWanted(header.figure.subject())
        }
    }
}
