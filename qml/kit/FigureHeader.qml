pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's title, its hint, and one menu of what can be done with it.
Item {
    id: header

    required property FigureModel figure
    required property Services services
    // Its owner can give it more room, and has done so.
    property bool canEnlarge: false
    property bool enlarged: false

    signal enlargeToggled

    height: Math.max(words.height, buttons.height)

    Flow {
        id: words

        anchors.left: parent.left
        anchors.right: buttons.left
        anchors.verticalCenter: parent.verticalCenter

        Heading {
            id: title

            width: Math.min(implicitWidth, words.width)
            rightPadding: Theme.px(12)
            text: header.figure.title
            size: Theme.compact ? 14 : 17
            elide: Text.ElideRight
        }

        PlainText {
            width: Math.min(implicitWidth, words.width)
            height: Math.max(implicitHeight, title.height)
            visible: text !== ""
            text: header.figure.hint
            size: Theme.compact ? 13 : 14
            color: Theme.accent
            wrapMode: Text.Wrap
        }
    }

    Row {
        id: buttons

        anchors.right: parent.right

        IconButton {
            objectName: "reset"
            visible: !Theme.tiny
            text: qsTr("Reset")
            symbol: "arrow-counterclockwise"
            enabled: header.figure.canReset
            onClicked: header.figure.reset()
        }

        IconButton {
            objectName: "enlarge"
            visible: header.canEnlarge
            text: header.enlarged ? qsTr("Back to the text") : qsTr("Fill the screen")
            symbol: header.enlarged ? "arrows-angle-contract" : "arrows-angle-expand"
            onClicked: header.enlargeToggled()
        }

        MenuButton {
            objectName: "more"
            text: qsTr("More for this figure")
            symbol: "three-dots"
            labelled: false

            MenuItem {
                visible: Theme.tiny
                text: qsTr("Reset")
                symbol: "arrow-counterclockwise"
                onClicked: header.figure.reset()
            }

            MenuItem {
                objectName: "whole"
                visible: header.figure.hasMore
                text: qsTr("All controls")
                ticks: true
                ticked: header.figure.whole
                onClicked: header.figure.whole = !header.figure.whole
            }

            MenuItem {
                objectName: "toLab"
                visible: header.figure.isScene
                text: qsTr("Open in the lab")
                symbol: "tools"
                onClicked: header.services.labWanted(header.figure.subject())
            }

            MenuItem {
                objectName: "present"
                text: qsTr("Present")
                symbol: "easel"
                key: Abilities.ownsKeys ? "F5" : ""
                onClicked: header.services.presentingWanted()
            }

            MenuItem {
                objectName: "share"
                text: qsTr("Share…")
                symbol: "share"
                onClicked: header.services.shareWanted(header.figure.subject())
            }

            MenuItem {
                objectName: "export"
                text: qsTr("Export a picture…")
                symbol: "download"
                onClicked: header.services.exportWanted(header.figure.subject())
            }

            MenuItem {
                objectName: "toLesson"
                text: qsTr("Add to lesson…")
                symbol: "collection"
                onClicked: header.services.slideWanted(header.figure.subject())
            }
        }
    }
}
