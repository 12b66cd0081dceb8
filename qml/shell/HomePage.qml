pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Duel
import Fanlight.Kit
import Fanlight.Shell

Item {
    id: page

    required property Navigation navigation
    required property Book book
    property bool playing: !Preferences.reducedMotion
    // Large text can make it taller than the window, and then it scrolls.
    property real room: 0
    property int partShown: book.lastPart
    readonly property int margin: Math.max(Theme.px(Theme.compact ? 10 : 28), (width - Theme.px(1380)) / 2)

    // Who a first step is for, beside its buttons.
    component Path: Flow {
        id: path

        property string name: ""

        width: welcome.room
        spacing: Theme.px(8)

        Heading {
            width: Theme.px(Theme.compact ? 52 : 64)
            height: Theme.px(40)
            text: path.name
            size: 15
            color: Theme.accent
        }
    }

    component FirstStep: TextButton {
        property string leadsTo: ""
        property bool startsRoute: false

        height: Theme.px(40)
        size: Theme.compact ? 14 : 16
        inset: Theme.compact ? 10 : 15
        onClicked: {
            if (startsRoute)
                page.book.onRoute = true;
            page.navigation.page = leadsTo;
        }
    }

    objectName: "homePage"
    height: hero.height + contents.height + Theme.px(28)

    Showcase {
        id: showcase

        viewSize: Qt.size(hero.width, hero.height)
    }

    FrameAnimation {
        running: page.playing && Preferences.graphicsProblem === "" && page.Window.visibility !== Window.Minimized
        onTriggered: showcase.advance(frameTime)
    }

    LightPane {
        id: hero

        width: parent.width
        height: Math.max(welcome.height + Theme.px(Theme.compact ? 130 : 50), page.room - contents.height - Theme.px(28))
        source: showcase
        allRays: true
        // Slow motion stays smooth at a low rate, so it spends its time on detail.
        targetRate: 24
        slowestRate: 12
        clip: true

        ScopedRepeater {
            model: showcase.ships

            ShipMarker {
                radius: showcase.shipRadius
                labelled: false
            }
        }

        Rectangle {
            anchors.fill: parent
            color: Theme.page
            opacity: showcase.darkness
        }

        Rectangle {
            width: page.margin + Theme.px(620)
            height: parent.height
            opacity: Theme.compact ? 0.75 : 1

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: Qt.alpha(Theme.page, 0.94)
                }

                GradientStop {
                    position: 0.6
                    color: Qt.alpha(Theme.page, 0.8)
                }

                GradientStop {
                    position: 1
                    color: Qt.alpha(Theme.page, 0)
                }
            }
        }
    }

    Stack {
        id: welcome

        readonly property real room: page.width - 2 * x

        x: page.margin + Theme.px(12)
        anchors.verticalCenter: hero.verticalCenter
        spacing: Theme.px(18)

        Title {
            text: qsTr("Play with\nreal light.")
            size: 56
            lineHeight: 0.88
            font.weight: Font.Light
        }

        Paragraph {
            width: Math.min(Theme.px(420), welcome.room)
            text: qsTr("Twenty live chapters, from shadows to photons, and a laser duel. Every beam is traced, colour by colour, by the laws you learn on the way.")
            size: 19
            font.family: Theme.serif
        }

        Stack {
            spacing: Theme.px(8)

            Path {
                name: qsTr("Learn")

                FirstStep {
                    objectName: "home/read"
                    text: page.book.lastChapter > 0 ? qsTr("Continue chapter %L1").arg(page.book.lastChapter) : qsTr("Start with a beam and a prism")
                    primary: true
                    leadsTo: String(Math.max(1, page.book.lastChapter))
                }

                FirstStep {
                    objectName: "home/route"
                    visible: !page.book.onRoute
                    text: qsTr("New to optics? Start here")
                    leadsTo: String(page.book.route[0])
                    startsRoute: true
                }
            }

            Path {
                name: qsTr("Teach")

                FirstStep {
                    objectName: "home/teach"
                    text: qsTr("Project a lesson")
                    leadsTo: "lessons"
                }

                FirstStep {
                    objectName: "home/lab"
                    text: qsTr("Open the lab")
                    leadsTo: "lab"
                }
            }

            Path {
                name: qsTr("Play", "as a player, beside Learn and Teach")

                FirstStep {
                    objectName: "home/puzzles"
                    text: qsTr("Solve a puzzle")
                    leadsTo: "puzzles"
                }

                FirstStep {
                    objectName: "home/duel"
                    text: qsTr("Fight a duel")
                    leadsTo: "arena"
                }
            }
        }
    }

    Row {
        anchors.right: hero.right
        anchors.top: hero.top
        anchors.margins: Theme.px(12)
        spacing: Theme.px(6)

        TextButton {
            objectName: "home/about"
            text: qsTr("About")
            onClicked: page.navigation.page = "about"
        }

        TextButton {
            objectName: "home/pause"
            text: page.playing ? qsTr("Pause") : qsTr("Play")
            onClicked: page.playing = !page.playing
        }
    }

    Stack {
        id: contents

        x: page.margin
        y: hero.height + Theme.px(12)
        spacing: Theme.px(8)

        ButtonFlow {
            width: page.width - 2 * page.margin

            ScopedRepeater {
                model: page.book.parts

                TextButton {
                    required property string title
                    required property int index

                    objectName: "home/part" + (index + 1)
                    room: page.width - 2 * page.margin
                    text: title
                    selected: index === page.partShown
                    onClicked: page.partShown = index
                }
            }
        }

        ScopedRepeater {
            model: page.book.parts

            Grid {
                id: tiles

                required property RowModel chapters
                required property int index

                visible: index === page.partShown
                columns: page.width > Theme.px(940) ? 5 : Theme.compact ? 1 : 2
                spacing: Theme.px(8)

                ScopedRepeater {
                    model: tiles.visible ? tiles.chapters : null

                    ChapterTile {
                        objectName: "home/" + number
                        width: Math.floor((page.width - 2 * page.margin - (tiles.columns - 1) * tiles.spacing) / tiles.columns)
                        onClicked: page.navigation.page = String(number)
                    }
                }
            }
        }
    }
}
