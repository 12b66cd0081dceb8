pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Classroom
import Fanlight.Kit
import Fanlight.Shell
import Fanlight.Sound

Rectangle {
    id: bar

    required property Navigation navigation
    required property Book book
    required property Vote vote
    required property Sound sound
    // The other pages go behind one button.
    readonly property bool crowded: width < Theme.px(vote.serving ? 800 : 630)
    readonly property int inset: crowded ? 9 : 11

    signal settingsWanted
    signal shareWanted
    signal menuWanted

    height: Theme.px(52)
    color: Theme.page

    MouseArea {
        anchors.fill: parent
    }

    QuietButton {
        id: home

        objectName: "nav/home"
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(10)
        y: (bar.height - height) / 2
        text: qsTr("Fanlight")
        size: 17
        onClicked: bar.navigation.page = "home"
    }

    Row {
        id: reading

        anchors.left: home.right
        anchors.leftMargin: Theme.px(bar.crowded ? 0 : 8)
        y: (bar.height - height) / 2
        spacing: Theme.px(4)

        TextButton {
            objectName: "nav/contents"
            inset: bar.inset
            text: qsTr("Chapters")
            selected: bar.navigation.chapter > 0
            onClicked: bar.book.finder.view = "contents"
        }

        QuietButton {
            objectName: "nav/glossary"
            visible: bar.width > Theme.px(bar.vote.serving ? 990 : 820)
            inset: bar.inset
            text: qsTr("Glossary")
            onClicked: bar.book.finder.view = "glossary"
        }

        QuietButton {
            objectName: "nav/search"
            visible: bar.width > Theme.px(bar.vote.serving ? 990 : 820)
            inset: bar.inset
            text: qsTr("Search")
            onClicked: bar.book.finder.view = "contents"
        }
    }

    Label {
        anchors.left: reading.right
        anchors.right: places.left
        anchors.margins: Theme.px(10)
        height: bar.height
        visible: bar.navigation.chapter > 0 && width >= implicitWidth
        text: qsTr("Chapter %L1: %2").arg(bar.navigation.chapter).arg(bar.book.titleOf(bar.navigation.chapter))
        horizontalAlignment: Text.AlignHCenter
    }

    Row {
        id: places

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(12)
        y: (bar.height - height) / 2
        spacing: Theme.px(4)

        ServingButton {
            vote: bar.vote
        }

        ScopedRepeater {
            model: [["lab", qsTr("Lab")], ["puzzles", qsTr("Puzzles")], ["arena", qsTr("Arena")], ["lessons", qsTr("Lessons")]]

            TextButton {
                required property var modelData

                objectName: "nav/" + modelData[0]
                visible: !bar.crowded
                inset: bar.inset
                text: modelData[1]
                selected: bar.navigation.page === modelData[0]
                onClicked: bar.navigation.page = modelData[0]
            }
        }

        QuietButton {
            objectName: "nav/mute"
            visible: bar.sound.inGame && bar.width > Theme.px(bar.vote.serving ? 1080 : 910)
            inset: bar.inset
            text: bar.sound.muted ? qsTr("Unmute") : qsTr("Mute")
            onClicked: bar.sound.muted = !bar.sound.muted
        }

        QuietButton {
            objectName: "nav/share"
            inset: bar.inset
            text: qsTr("Share")
            onClicked: bar.shareWanted()
        }

        TextButton {
            objectName: "nav/menu"
            visible: bar.crowded
            inset: bar.inset
            text: qsTr("Menu")
            onClicked: bar.menuWanted()
        }

        QuietButton {
            objectName: "nav/settings"
            visible: !bar.crowded
            inset: bar.inset
            text: qsTr("Aa")
            Accessible.name: qsTr("Display and sound")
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
