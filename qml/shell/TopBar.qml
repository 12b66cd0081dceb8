pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit
import Fanlight.Shell

Rectangle {
    id: bar

    required property Navigation navigation
    required property Book book
    property string pointedAt: ""
    readonly property int inset: width < Theme.px(560) && !Theme.compact ? 7 : 11
    readonly property real line: Theme.px(52)
    // With large text, the chapters go on a line of their own, and only while one is being read.
    readonly property bool folded: home.width + numbers.width + places.width + Theme.px(40) > width
    readonly property bool numbered: !Theme.compact && (!folded || bar.navigation.chapter > 0)

    signal settingsWanted
    signal shareWanted
    signal menuWanted

    height: line + (folded && numbered ? Theme.px(36) : 0)
    color: Theme.page

    MouseArea {
        anchors.fill: parent
    }

    TextButton {
        id: home

        objectName: "nav/home"
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(10)
        y: (bar.line - height) / 2
        text: qsTr("Fanlight")
        size: 17
        quiet: true
        onClicked: bar.navigation.page = "home"
    }

    Row {
        id: numbers

        anchors.left: parent.left
        anchors.leftMargin: Math.round(Math.min((bar.width - width) / 2, bar.folded ? Infinity : bar.width - places.width - width - Theme.px(28)))
        y: bar.height - (bar.line + height) / 2 + (bar.folded ? Theme.px(6) : 0)
        visible: bar.numbered
        spacing: Theme.px(2)

        ScopedRepeater {
            model: bar.book.chapters

            TextButton {
                required property int number
                required property string title

                objectName: "nav/" + number
                width: Theme.px(36)
                text: Theme.numeral(number)
                quiet: true
                selected: bar.navigation.chapter === number
                Accessible.name: qsTr("Chapter %L1: %2").arg(number).arg(title)
                onClicked: bar.navigation.page = String(number)
                onHoveredChanged: bar.pointedAt = hovered ? title : ""
            }
        }
    }

    PlainText {
        anchors.left: home.right
        anchors.right: numbers.left
        anchors.margins: Theme.px(10)
        height: bar.line
        visible: !bar.folded
        text: bar.pointedAt || qsTr("Chapters")
        color: bar.pointedAt ? Theme.text : Theme.muted
        horizontalAlignment: Text.AlignRight
        elide: Text.ElideRight
    }

    Row {
        id: places

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(12)
        y: (bar.line - height) / 2
        spacing: Theme.px(4)

        ScopedRepeater {
            model: [["lab", qsTr("Lab")], ["puzzles", qsTr("Puzzles")], ["arena", qsTr("Arena")], ["lessons", qsTr("Lessons")]]

            TextButton {
                required property var modelData

                objectName: "nav/" + modelData[0]
                visible: !Theme.compact
                inset: bar.inset
                text: modelData[1]
                selected: bar.navigation.page === modelData[0]
                onClicked: bar.navigation.page = modelData[0]
            }
        }

        TextButton {
            objectName: "nav/share"
            inset: bar.inset
            text: qsTr("Share")
            quiet: true
            onClicked: bar.shareWanted()
        }

        TextButton {
            objectName: "nav/menu"
            visible: Theme.compact
            text: qsTr("Menu")
            onClicked: bar.menuWanted()
        }

        TextButton {
            objectName: "nav/settings"
            visible: !Theme.compact
            inset: bar.inset
            text: qsTr("Aa")
            quiet: true
            Accessible.name: qsTr("Display settings")
            onClicked: bar.settingsWanted()
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.raised
    }
}
