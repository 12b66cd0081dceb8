pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Window {
    id: window

    // The arena can hide everything but itself.
    property bool bare: false

    minimumWidth: 640
    minimumHeight: 480
    visible: true
    color: Theme.page
    title: qsTr("Fanlight")

    Binding {
        target: Theme
        property: "unit"
        value: Math.max(1, Math.floor(8 * Math.min(window.width / 1440, window.height / 860)) / 8)
    }

    Item {
        id: pages

        // The arena is kept once opened, so that a look at a chapter does not end the match.
        property bool arenaOpened: false
        readonly property bool inArena: Shell.page === "arena"

        anchors.fill: parent
        anchors.topMargin: bar.visible ? bar.height : 0
        onInArenaChanged: arenaOpened = arenaOpened || inArena

        When {
            holds: Shell.page === "home"

            HomePage {
                width: pages.width
                height: pages.height
            }
        }

        // Made anew for each chapter.
        Repeater {
            model: Shell.chapter > 0 ? [Shell.chapter] : []

            ChapterPage {
                required property int modelData

                width: pages.width
                height: pages.height
                number: modelData
            }
        }

        When {
            holds: Shell.page === "lab"

            LabPage {
                width: pages.width
                height: pages.height
            }
        }

        When {
            holds: pages.arenaOpened

            ArenaPage {
                width: pages.width
                height: pages.height
                visible: pages.inArena
                onBareChanged: window.bare = bare
            }
        }
    }

    TopBar {
        id: bar

        width: parent.width
        visible: !window.bare
    }

    Notice {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(56)
        room: Math.min(window.width - Theme.px(20), Theme.px(900))
    }

    DropArea {
        id: landing

        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => Opener.openDropped(drop.urls)

        Rectangle {
            anchors.fill: parent
            visible: landing.containsDrag
            color: "transparent"
            border.color: Theme.accent
            border.width: Theme.px(3)
        }
    }

    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: Opener.ask()
    }

    Shortcut {
        sequences: ["Alt+Left", "Ctrl+PgUp"]
        onActivated: Shell.turnPage(-1)
    }

    Shortcut {
        sequences: ["Alt+Right", "Ctrl+PgDown"]
        onActivated: Shell.turnPage(1)
    }

    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: window.close()
    }
}
