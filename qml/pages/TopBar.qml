pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Rectangle {
    id: bar

    property string pointedAt: ""

    height: Theme.px(52)
    color: Theme.page

    MouseArea {
        anchors.fill: parent
    }

    Pill {
        id: home

        objectName: "nav/home"
        x: Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Fanlight")
        size: 17
        quiet: true
        onClicked: Shell.page = "home"
    }

    Row {
        id: numbers

        anchors.centerIn: parent
        spacing: Theme.px(2)

        Repeater {
            model: Shell.chapters

            Pill {
                required property int number
                required property string title

                objectName: "nav/" + number
                width: Theme.px(36)
                text: number
                quiet: true
                selected: Shell.chapter === number
                Accessible.name: title
                onClicked: Shell.page = String(number)
                onHoveredChanged: bar.pointedAt = hovered ? title : ""
            }
        }
    }

    Words {
        anchors.left: home.right
        anchors.right: numbers.left
        anchors.margins: Theme.px(10)
        height: parent.height
        text: bar.pointedAt || qsTr("Chapters")
        color: bar.pointedAt ? Theme.text : Theme.muted
        horizontalAlignment: Text.AlignRight
        elide: Text.ElideRight
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(14)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(4)

        Repeater {
            model: [["lab", qsTr("Lab")], ["arena", qsTr("Arena")]]

            Pill {
                required property var modelData

                objectName: "nav/" + modelData[0]
                text: modelData[1]
                selected: Shell.page === modelData[0]
                onClicked: Shell.page = modelData[0]
            }
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.raised
    }
}
