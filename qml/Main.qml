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
