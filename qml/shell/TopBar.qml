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
    required property LiveClass live
    required property Sound sound
    // The rarer buttons go into one menu.
    readonly property bool crowded: width < Theme.px(live.active ? 800 : 630)
    // And the words give way to their symbols.
    readonly property bool wordless: width < Theme.px(350)
    readonly property int inset: crowded ? 8 : 14

    signal settingsWanted
    signal shareWanted

    // Underlines the button of the part that one is in.
    component Here: Rectangle {
        x: Theme.px(6)
        y: parent.height + Theme.px(2)
        width: parent.width - 2 * x
        height: Theme.px(2)
        color: Theme.accent
    }

    height: Theme.px(48)
    color: Theme.page
    Accessible.role: Accessible.MenuBar
    Accessible.name: qsTr("Fanlight")

    MouseArea {
        anchors.fill: parent
    }

    Row {
        id: places

        anchors.left: parent.left
        anchors.leftMargin: Theme.px(bar.crowded ? 2 : 10)
        anchors.verticalCenter: parent.verticalCenter

        QuietButton {
            objectName: "nav/home"
            visible: !bar.wordless
            text: bar.crowded ? qsTr("Home") : qsTr("Fanlight")
            symbol: bar.crowded ? "house" : ""
            labelled: !bar.crowded
            size: bar.crowded ? 14 : 16
            anchors.verticalCenter: parent.verticalCenter
            onClicked: bar.navigation.page = "home"
        }

        QuietButton {
            objectName: "nav/contents"
            anchors.verticalCenter: parent.verticalCenter
            inset: bar.inset
            text: qsTr("Learn")
            symbol: bar.wordless ? "book" : ""
            labelled: !bar.wordless
            onClicked: bar.book.finder.view = "contents"

            Here {
                visible: bar.navigation.chapter > 0 || bar.navigation.page === "practice"
            }
        }

        QuietButton {
            objectName: "nav/lab"
            anchors.verticalCenter: parent.verticalCenter
            inset: bar.inset
            text: qsTr("Lab")
            symbol: bar.wordless ? "tools" : ""
            labelled: !bar.wordless
            onClicked: bar.navigation.page = "lab"

            Here {
                visible: bar.navigation.page === "lab"
            }
        }

        MenuButton {
            objectName: "nav/play"
            anchors.verticalCenter: parent.verticalCenter
            inset: bar.inset
            text: qsTr("Play", "as a player, beside Learn and Teach")
            symbol: bar.wordless ? "joystick" : ""
            labelled: !bar.wordless

            contentItem: Item {
                Here {
                    visible: bar.navigation.page === "puzzles" || bar.navigation.page === "arena"
                }
            }

            MenuItem {
                objectName: "nav/puzzles"
                text: qsTr("Puzzles")
                symbol: "puzzle"
                onClicked: bar.navigation.page = "puzzles"
            }

            MenuItem {
                objectName: "nav/arena"
                text: qsTr("Laser duel")
                symbol: "rocket-takeoff"
                onClicked: bar.navigation.page = "arena"
            }
        }

        QuietButton {
            objectName: "nav/lessons"
            anchors.verticalCenter: parent.verticalCenter
            inset: bar.inset
            text: qsTr("Teach")
            symbol: bar.wordless ? "easel" : ""
            labelled: !bar.wordless
            onClicked: bar.navigation.page = "lessons"

            Here {
                visible: bar.navigation.page === "lessons"
            }
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(bar.crowded ? 2 : 10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(bar.crowded ? 0 : 4)

        ServingButton {
            visible: bar.live.active && !bar.crowded
            live: bar.live
        }

        IconButton {
            objectName: "nav/mute"
            visible: bar.sound.inGame && !bar.crowded
            text: bar.sound.muted ? qsTr("Unmute") : qsTr("Mute")
            symbol: bar.sound.muted ? "volume-mute" : "volume-up"
            onClicked: bar.sound.muted = !bar.sound.muted
        }

        IconButton {
            objectName: "nav/search"
            visible: !bar.wordless
            text: qsTr("Search")
            symbol: "search"
            key: "Ctrl+F"
            onClicked: bar.book.finder.view = "search"
        }

        IconButton {
            objectName: "nav/share"
            visible: !bar.crowded
            text: qsTr("Share")
            symbol: "share"
            onClicked: bar.shareWanted()
        }

        IconButton {
            objectName: "nav/settings"
            visible: !bar.crowded
            text: qsTr("Display and sound")
            symbol: "gear"
            onClicked: bar.settingsWanted()
        }

        MenuButton {
            objectName: "nav/menu"
            visible: bar.crowded
            text: qsTr("Menu")
            symbol: "list"
            labelled: false

            MenuItem {
                visible: bar.wordless
                text: qsTr("Home")
                symbol: "house"
                onClicked: bar.navigation.page = "home"
            }

            MenuItem {
                visible: bar.wordless
                text: qsTr("Search")
                symbol: "search"
                onClicked: bar.book.finder.view = "search"
            }

            MenuItem {
                objectName: "nav/share"
                text: qsTr("Share")
                symbol: "share"
                onClicked: bar.shareWanted()
            }

            MenuItem {
                objectName: "nav/settings"
                text: qsTr("Display and sound")
                symbol: "gear"
                onClicked: bar.settingsWanted()
            }

            MenuItem {
                visible: bar.live.active
                text: qsTr("End the live class")
                onClicked: bar.live.end()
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
