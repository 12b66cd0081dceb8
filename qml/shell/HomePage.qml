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
    readonly property int margin: Math.max(Theme.px(Theme.compact ? 10 : 28), (width - Theme.px(1380)) / 2)

    signal classWanted

    objectName: "homePage"
    Component.onCompleted: book.practice.refresh()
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

        x: page.margin + Theme.px(Theme.compact ? 4 : 12)
        anchors.verticalCenter: hero.verticalCenter
        spacing: Theme.px(18)

        Title {
            text: qsTr("Play with\nreal light.")
            size: Theme.tiny ? 34 : 56
            lineHeight: 0.88
            font.weight: Font.Light
        }

        Paragraph {
            width: Math.min(Theme.px(420), welcome.room)
            text: qsTr("Two live books about light, and a laser duel. Every beam is traced, colour by colour, by the laws you learn on the way.")
            size: 19
            font.family: Theme.serif
        }

        ButtonFlow {
            width: welcome.room

            PrimaryButton {
                objectName: "home/read"
                height: Math.max(implicitHeight, Theme.px(44))
                room: welcome.room
                text: page.book.lastChapter > 0 ? qsTr("Continue: %1").arg(page.book.titleOf(page.book.lastChapter)) : qsTr("Start with a beam and a prism")
                size: 16
                inset: Theme.tiny ? 10 : 18
                onClicked: page.navigation.page = String(Math.max(1, page.book.lastChapter))
            }

            TextButton {
                objectName: "home/course"
                visible: page.book.lastChapter === 0
                height: Math.max(implicitHeight, Theme.px(44))
                room: welcome.room
                text: qsTr("New to light? Start here")
                size: 16
                inset: Theme.tiny ? 10 : 18
                onClicked: page.navigation.page = "11"
            }

            QuietButton {
                objectName: "home/join"
                height: Math.max(implicitHeight, Theme.px(44))
                room: welcome.room
                text: qsTr("Join a class")
                size: 16
                onClicked: page.classWanted()
            }
        }

        TextButton {
            readonly property string learner: page.book.practice.learners.name

            objectName: "home/next"
            visible: page.book.practice.begun || page.book.lastChapter > 0
            room: welcome.room
            symbol: "pencil"
            text: learner === "" ? page.book.practice.next : qsTr("Next for %1. %2").arg(learner).arg(page.book.practice.next)
            tip: page.book.practice.reason
            onClicked: {
                page.book.practice.startNext();
                page.navigation.page = "practice";
            }
        }
    }

    Row {
        anchors.right: hero.right
        anchors.top: hero.top
        anchors.margins: Theme.px(8)
        spacing: Theme.px(6)

        TextButton {
            objectName: "home/about"
            text: qsTr("About")
            symbol: "info-circle"
            labelled: false
            onClicked: page.navigation.page = "about"
        }

        TextButton {
            objectName: "home/pause"
            text: page.playing ? qsTr("Pause") : qsTr("Play")
            symbol: page.playing ? "pause-fill" : "play-fill"
            labelled: false
            onClicked: page.playing = !page.playing
        }
    }

    BookShelves {
        id: contents

        x: page.margin
        y: hero.height + Theme.px(10)
        width: page.width - 2 * x
        name: "home"
        book: page.book
        onChosen: chapter => page.navigation.page = String(chapter)
    }
}
