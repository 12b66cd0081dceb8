pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Classroom
import Fanlight.Duel
import Fanlight.Kit
import Fanlight.Lab
import Fanlight.Puzzle
import Fanlight.Shell

Window {
    id: window

    required property Shell shell
    // The arena can hide everything but itself.
    property bool bare: false
    property bool adjusting: false
    readonly property real naturalUnit: Math.max(1, Math.floor(8 * Math.min(width / 1440, height / 860)) / 8)
    // The top bar's five symbols must fit, as they do at 200% on a phone 390 wide.
    readonly property real readingUnit: Math.min(naturalUnit * Preferences.textPercent / 100, width / 195)
    // At 1080 lines, the smallest text comes to 24 pixels.
    readonly property real presentingUnit: Math.max(1, Math.min(width / 820, height / 576))
    // A presentation or an embedded figure has the whole window.
    readonly property bool covered: window.shell.presenter.active || window.shell.embed.active
    readonly property string page: covered ? "" : window.shell.navigation.page
    readonly property WorkFile work: covered ? null : window.shell.work

    component Page: PageLoader {
        anchors.fill: parent
    }

    minimumWidth: 320
    minimumHeight: 240
    visible: true
    color: Theme.page
    title: {
        const place = window.shell.navigation.page;
        return [work ? work.name + (work.modified ? " •" : "") : "", window.shell.embed.active ? window.shell.embed.title : place === "home" ? "" : window.shell.navigation.titleOf(place), qsTr("Fanlight")].filter(part => part !== "").join(" – ");
    }
    LayoutMirroring.enabled: Application.layoutDirection === Qt.RightToLeft
    LayoutMirroring.childrenInherit: true

    Binding {
        target: Theme
        property: "unit"
        value: window.shell.presenter.active ? window.presentingUnit : window.readingUnit
    }

    Binding {
        target: Theme
        property: "compact"
        value: window.width < 511 * Theme.unit
    }

    Binding {
        target: Theme
        property: "tiny"
        value: window.width < 300 * Theme.unit
    }

    Binding {
        target: Theme
        property: "enlargement"
        value: window.shell.presenter.active ? 1 : window.readingUnit / window.naturalUnit
    }

    Binding {
        target: Theme
        property: "widest"
        value: window.width - Theme.px(24)
    }

    // It comes first for Tab and for a screen reader, but lies over the page.
    TopBar {
        id: bar

        z: 1
        width: parent.width
        visible: !window.bare && !window.covered
        navigation: window.shell.navigation
        book: window.shell.book
        sound: window.shell.services.sound
        live: window.shell.live
        onSettingsWanted: window.adjusting = true
        onShareWanted: window.shell.sharer.offerPage()
    }

    Item {
        id: pages

        // The arena is kept once opened, so that a look at a chapter does not end the match.
        property bool arenaOpened: false
        readonly property bool inArena: window.page === "arena"

        anchors.fill: parent
        anchors.topMargin: bar.visible ? bar.height : 0
        // From a page that is no stop of its own, Qt would start again at the top bar.
        Keys.onTabPressed: Window.activeFocusItem.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        onInArenaChanged: arenaOpened = arenaOpened || inArena

        Page {
            holds: window.page === "home"

            ScrollColumn {
                anchors.fill: parent

                HomePage {
                    width: pages.width
                    room: pages.height
                    navigation: window.shell.navigation
                    book: window.shell.book
                    onClassWanted: window.shell.lessons.livePupil.ask()
                }
            }
        }

        Page {
            subject: window.covered ? 0 : window.shell.navigation.chapter

            ChapterPage {
                required property int modelData

                anchors.fill: parent
                number: modelData
                services: window.shell.services
                book: window.shell.book
            }
        }

        Page {
            holds: window.page === "lessons" && window.shell.lessons.assignment.active

            WorkPage {
                anchors.fill: parent
                lessons: window.shell.lessons
            }
        }

        Page {
            holds: window.page === "lessons" && !window.shell.lessons.assignment.active

            LessonsPage {
                anchors.fill: parent
                services: window.shell.services
                lessons: window.shell.lessons
                live: window.shell.live
                onLinkWanted: window.shell.sharer.offerPupilCopy()
            }
        }

        Page {
            holds: window.shell.presenter.active

            Presentation {
                anchors.fill: parent
                presenter: window.shell.presenter
                live: window.shell.live
            }
        }

        Page {
            holds: window.shell.embed.active

            EmbedPage {
                anchors.fill: parent
                embed: window.shell.embed
            }
        }

        Page {
            holds: window.page === "lab"

            LabPage {
                anchors.fill: parent
                services: window.shell.services
                lab: window.shell.lab
            }
        }

        Page {
            holds: window.page === "puzzles"

            PuzzlesPage {
                anchors.fill: parent
                services: window.shell.services
                puzzles: window.shell.puzzles
            }
        }

        Page {
            holds: window.page === "practice"

            PracticePage {
                anchors.fill: parent
                services: window.shell.services
                book: window.shell.book
            }
        }

        Page {
            holds: window.page === "about"

            AboutPage {
                anchors.fill: parent
            }
        }

        Page {
            holds: pages.arenaOpened

            ArenaPage {
                anchors.fill: parent
                visible: pages.inArena
                services: window.shell.services
                duels: window.shell.duels
                onBareChanged: window.bare = bare
            }
        }
    }

    Item {
        anchors.fill: parent
        z: 2

        LoadWhen {
            holds: window.shell.book.finder.view !== ""

            ContentsSheet {
                services: window.shell.services
                book: window.shell.book
                current: window.shell.navigation.chapter
                onTargetWanted: target => window.shell.opener.visit(target)
            }
        }

        LoadWhen {
            holds: window.shell.sharer.open

            ShareSheet {
                sharer: window.shell.sharer
            }
        }

        LoadWhen {
            holds: window.adjusting

            SettingsSheet {
                sound: window.shell.services.sound
                onDismissed: window.adjusting = false
            }
        }

        LoadWhen {
            holds: window.shell.exporter.open

            ExportSheet {
                exporter: window.shell.exporter
            }
        }

        LoadWhen {
            holds: window.shell.lessons.livePupil.asking

            JoinSheet {
                pupil: window.shell.lessons.livePupil
            }
        }

        LoadWhen {
            holds: window.shell.lessons.capturing

            CaptureSheet {
                lessons: window.shell.lessons
            }
        }

        LoadFor {
            subject: window.shell.services.notices.asking

            UnsavedSheet {
                required property WorkFile modelData

                file: modelData
            }
        }
    }

    Shortcut {
        sequences: ["F5"]
        enabled: !window.shell.embed.active && window.page !== "arena" && window.page !== "puzzles"
        onActivated: window.shell.presenter.active ? window.shell.presenter.stop() : window.shell.services.presentingWanted()
    }

    Notice {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(56)
        room: Math.min(window.width - Theme.px(20), Theme.px(900))
        services: window.shell.services
    }

    DropArea {
        id: landing

        anchors.fill: parent
        z: 16
        enabled: !window.shell.presenter.active
        keys: ["text/uri-list"]
        onDropped: drop => window.shell.opener.openDropped(drop.urls)

        Rectangle {
            anchors.fill: parent
            visible: landing.containsDrag
            color: "transparent"
            border.color: Theme.accent
            border.width: Theme.px(3)
        }
    }

    Shortcut {
        sequences: ["Ctrl+F"]
        enabled: !window.covered
        onActivated: window.shell.book.finder.view = "search"
    }

    Shortcut {
        sequences: ["Ctrl+O"]
        enabled: !window.covered
        onActivated: window.shell.services.openDialogWanted()
    }

    Shortcut {
        sequences: ["Alt+Left", "Ctrl+PgUp"]
        enabled: !window.shell.embed.active
        onActivated: window.shell.navigation.turnPage(-1)
    }

    Shortcut {
        sequences: ["Alt+Right", "Ctrl+PgDown"]
        enabled: !window.shell.embed.active
        onActivated: window.shell.navigation.turnPage(1)
    }

    Shortcut {
        sequences: ["Ctrl+Q"]
        enabled: Abilities.ownsKeys
        onActivated: window.close()
    }
}
