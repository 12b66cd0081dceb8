pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// One exercise of a run, or its results.
Item {
    id: view

    required property Services services
    required property Book book
    readonly property PracticeRun run: book.practice.run
    readonly property bool ended: run.current === run.count

    ToolBar {
        id: bar

        width: view.width

        IconButton {
            objectName: "run/leave"
            text: qsTr("All skills")
            symbol: mirrored ? "arrow-right" : "arrow-left"
            onClicked: view.run.leave()
        }

        Label {
            width: Math.min(implicitWidth, view.width - Theme.px(110))
            height: Theme.px(Abilities.touchScreen ? 38 : 32)
            rightPadding: Theme.px(10)
            text: Theme.compact && !view.ended ? qsTr("%L1 of %L2  ·  %3").arg(view.run.current + 1).arg(view.run.count).arg(view.run.title) : view.run.title
            color: Theme.text
            elide: Text.ElideRight
            Accessible.role: Accessible.Heading
        }

        IconButton {
            objectName: "run/read"
            visible: view.book.lastChapter > 0
            text: qsTr("Back to “%1”").arg(view.book.titleOf(Math.max(1, view.book.lastChapter)))
            symbol: "book"
            onClicked: view.services.pageWanted(String(view.book.lastChapter))
        }

        ScopedRepeater {
            model: Theme.compact ? null : view.run.steps

            ToolButton {
                required property int index
                required property bool tried
                required property bool unaided
                required property bool solved

                objectName: "run/step/" + index
                text: Theme.numeral(index + 1) + (unaided ? " ✓" : solved ? " (✓)" : tried ? " ✗" : "")
                quiet: true
                selected: index === view.run.current
                Accessible.name: (unaided ? qsTr("Number %L1, right") : solved ? qsTr("Number %L1, right with help") : tried ? qsTr("Number %L1, not right yet") : qsTr("Number %L1")).arg(index + 1)
                onClicked: view.run.current = index
            }
        }
    }

    ScrollColumn {
        id: column

        anchors.fill: parent
        anchors.topMargin: bar.height
        inset: Theme.px(Theme.compact ? 4 : 10)
        widest: view.run.exercise?.input === "drawing" ? Infinity : Theme.measure
        spacing: Theme.px(8)

        Timer {
            id: revealing

            property Item target: null

            interval: 30
            onTriggered: {
                if (target?.visible)
                    column.reveal(target);
            }
        }

        Paragraph {
            width: column.innerWidth
            leftPadding: Theme.px(12)
            visible: view.run.test && view.run.current === 0
            text: qsTr("In a test you have one try at each question, and no hints.")
        }

        LoadFor {
            subject: view.run.exercise

            ExerciseCard {
                id: card

                required property ExerciseModel modelData

                width: column.innerWidth
                room: column.height - 2 * column.inset
                exercise: modelData
                renews: !view.run.test
                Component.onCompleted: column.scrollTo(0)
                onReplied: words => {
                    revealing.target = words;
                    revealing.restart();
                }

                buttons: TextButton {
                    objectName: "run/next"
                    once: true
                    primary: card.exercise.finished
                    quiet: !primary
                    text: !primary ? qsTr("Skip") : view.run.current + 1 < view.run.count ? qsTr("Next") : qsTr("Finish")
                    onClicked: view.run.current += 1
                }
            }
        }

        LoadWhen {
            holds: view.ended

            Card {
                width: column.innerWidth
                spacing: Theme.px(6)

                Title {
                    objectName: "run/score"
                    announced: true
                    width: parent.width
                    text: qsTr("%L1 of %L2 right at the first try").arg(view.run.score).arg(view.run.count)
                    size: 24
                    wrapMode: Text.Wrap
                }

                Paragraph {
                    width: parent.width
                    text: qsTr("Whatever went wrong will come back in your review. Press a line to look at it again.")
                }

                ScopedRepeater {
                    model: view.run.steps

                    ListRow {
                        required property int index
                        required property string skill
                        required property bool tried
                        required property bool unaided
                        required property bool solved

                        objectName: "run/result/" + index
                        width: parent.width
                        height: Math.max(implicitHeight, Theme.px(32))
                        mark: Theme.numeral(index + 1)
                        text: skill
                        detail: unaided ? qsTr("Right") : solved ? qsTr("Right with help") : tried ? qsTr("To review") : qsTr("Skipped")
                        ink: unaided ? Theme.success : Theme.text
                        onClicked: view.run.current = index
                    }
                }

                ButtonFlow {
                    width: parent.width

                    PrimaryButton {
                        objectName: "run/done"
                        once: true
                        text: qsTr("See my skills")
                        onClicked: view.run.leave()
                    }

                    TextButton {
                        objectName: "run/chapter"
                        visible: view.book.lastChapter > 0
                        room: parent.width
                        text: qsTr("Back to “%1”").arg(view.book.titleOf(Math.max(1, view.book.lastChapter)))
                        onClicked: {
                            const services = view.services;
                            const chapter = String(view.book.lastChapter);
                            view.run.leave();
                            services.pageWanted(chapter);
                        }
                    }
                }
            }
        }
    }
}
