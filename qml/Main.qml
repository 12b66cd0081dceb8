pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Window {
    id: window

    // The arena can hide everything but itself.
    property bool bare: false
    property bool adjusting: false
    readonly property real naturalUnit: Math.max(1, Math.floor(8 * Math.min(width / 1440, height / 860)) / 8)
    // No layout is made for a window narrower than 512 of these.
    readonly property real readingUnit: Math.min(naturalUnit * Shell.textPercent / 100, width / 512)
    // At 1080 lines, the smallest text comes to 24 pixels.
    readonly property real presentingUnit: Math.max(1, Math.min(width / 820, height / 576))
    readonly property string page: Presenter.active ? "" : Shell.page
    readonly property WorkFile work: page === "lab" ? Lab.file : page === "lessons" ? Lessons.file : page === "puzzles" && Puzzles.view === "edit" ? Puzzles.file : null

    minimumWidth: 640
    minimumHeight: 480
    visible: true
    color: Theme.page
    title: work ? qsTr("%1 – Fanlight").arg(work.name + (work.modified ? " •" : "")) : qsTr("Fanlight")

    Binding {
        target: Theme
        property: "unit"
        value: Presenter.active ? window.presentingUnit : window.readingUnit
    }

    Item {
        id: pages

        // The arena is kept once opened, so that a look at a chapter does not end the match.
        property bool arenaOpened: false
        readonly property bool inArena: window.page === "arena"

        anchors.fill: parent
        anchors.topMargin: bar.visible ? bar.height : 0
        onInArenaChanged: arenaOpened = arenaOpened || inArena

        When {
            holds: window.page === "home"

            Scroller {
                width: pages.width
                height: pages.height

                HomePage {
                    width: pages.width
                    room: pages.height
                }
            }
        }

        // Made anew for each chapter.
        Each {
            model: Shell.chapter > 0 && !Presenter.active ? [Shell.chapter] : []

            ChapterPage {
                required property int modelData

                width: pages.width
                height: pages.height
                number: modelData
            }
        }

        When {
            holds: window.page === "lessons"

            LessonsPage {
                width: pages.width
                height: pages.height
            }
        }

        When {
            holds: Presenter.active

            Presentation {
                width: pages.width
                height: pages.height
            }
        }

        When {
            holds: window.page === "lab"

            LabPage {
                width: pages.width
                height: pages.height
            }
        }

        When {
            holds: window.page === "puzzles"

            PuzzlesPage {
                width: pages.width
                height: pages.height
            }
        }

        When {
            holds: window.page === "about"

            AboutPage {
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
        visible: !window.bare && !Presenter.active
        onSettingsWanted: window.adjusting = true
    }

    Item {
        id: sheets

        anchors.fill: parent

        When {
            holds: window.adjusting

            SettingsSheet {
                width: sheets.width
                height: sheets.height
                onDismissed: window.adjusting = false
            }
        }

        When {
            holds: Exporter.open

            ExportSheet {
                width: sheets.width
                height: sheets.height
            }
        }

        When {
            holds: Lessons.capturing

            CaptureSheet {
                width: sheets.width
                height: sheets.height
            }
        }

        Shown {
            subject: Shell.asking

            UnsavedSheet {
                required property WorkFile modelData

                width: sheets.width
                height: sheets.height
                file: modelData
            }
        }
    }

    Shortcut {
        sequences: ["F5"]
        enabled: window.page !== "arena" && window.page !== "puzzles"
        onActivated: Presenter.active ? Presenter.stop() : Presenter.start()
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
        enabled: !Presenter.active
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
        enabled: !Presenter.active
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
