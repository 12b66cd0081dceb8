pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// One paragraph, heading, image, step, question, exercise, excerpt or fold of a chapter.
Item {
    id: block

    required property Chapter chapter
    required property int index
    required property string kind
    required property string content
    required property string caption
    required property list<string> links
    required property list<string> linkWords
    required property int step
    required property FigureModel figure
    required property QuestionModel question
    required property ExerciseModel exercise
    required property bool shown
    required property bool open
    required property bool folded
    required property bool inExample
    required property bool opensExample
    // Far from the window, its text is not drawn.
    property bool inSight: true

    readonly property bool withheld: (kind === "text" || kind === "image") && question !== null && !question.locked && !open
    readonly property int above: Theme.px(({ "heading": 24, "question": 4 })[kind] ?? 0)
    readonly property int below: Theme.px(({ "heading": 10, "figure": 0, "question": 24, "exercise": 10, "skill": 10 })[kind] ?? 18)

    signal foldToggled
    signal stageWanted

    activeFocusOnTab: activeFocus
    z: kind === "figure" ? 1 : 0
    Accessible.name: activeFocus ? caption : ""
    visible: shown
    // Text that is ahead of the stage is faded, since it speaks of a picture that is not there yet.
    opacity: !inSight ? 0 : step > chapter.step && chapter.step >= 0 && Preferences.theme === 0 ? 0.74 : 1
    // A Column gives no place to an item that has no height.
    height: Math.max(1, above + (kind === "figure" ? 0 : holder.height) + below)

    Rectangle {
        x: -Theme.px(Theme.compact ? 10 : 16)
        width: Theme.px(2)
        height: parent.height
        visible: block.folded || (block.inExample && !block.withheld)
        color: block.inExample ? Theme.accent : Theme.rule
    }

    Column {
        id: holder

        y: block.above
        width: block.width

        LoadWhen {
            holds: block.withheld

            QuietButton {
                objectName: "skip/" + block.question.questionId
                text: qsTr("+  Read on without predicting")
                size: 15
                onClicked: {
                    // This button is about to go, and Tab should carry on from here.
                    block.forceActiveFocus();
                    block.foldToggled();
                }
            }
        }

        LoadWhen {
            holds: block.opensExample && !block.withheld

            Heading {
                text: qsTr("WORKED EXAMPLE")
                color: Theme.accent
                bottomPadding: Theme.px(4)
            }
        }

        LoadWhen {
            holds: block.kind === "text" && block.shown && !block.withheld

            Prose {
                width: holder.width
                chapter: block.chapter
                step: block.step
                links: block.links
                linkWords: block.linkWords
                text: block.content
                size: block.folded || Theme.compact ? 18 : 19
                Accessible.name: block.caption
            }
        }

        LoadWhen {
            holds: block.kind === "image" && !block.withheld

            Image {
                width: holder.width
                source: block.content
                sourceSize.width: holder.width
                fillMode: Image.PreserveAspectFit
                Accessible.role: Accessible.Graphic
                Accessible.name: block.caption
            }
        }

        LoadWhen {
            holds: block.kind === "heading"

            Title {
                width: holder.width
                wrapMode: Text.Wrap
                text: block.content
                size: 24
                font.weight: Font.Medium
            }
        }

        LoadFor {
            subject: block.figure

            // It leads the keyboard to the figure, and shows only while it has that.
            TextButton {
                required property FigureModel modelData

                objectName: "cue/" + modelData.figureId
                text: qsTr("Figure: %1").arg(modelData.title)
                room: holder.width
                width: activeFocus ? implicitWidth : 1
                opacity: activeFocus ? 1 : 0
                size: 13
                inset: 9
                Accessible.description: modelData.description
                onClicked: {
                    block.chapter.stage(block.step);
                    block.stageWanted();
                }
            }
        }

        LoadWhen {
            holds: block.kind === "question"

            QuestionCard {
                width: holder.width
                question: block.question
                onSettled: block.chapter.demonstrate(block.step, question.questionId)
            }
        }

        LoadWhen {
            holds: block.kind === "exercise"

            ExerciseCard {
                width: holder.width
                exercise: block.exercise
            }
        }

        LoadWhen {
            holds: block.kind === "skill"

            Card {
                width: holder.width
                border.color: Qt.alpha(Theme.accent, 0.45)

                Paragraph {
                    width: parent.width
                    text: qsTr("Drag to draw the rays yourself. Fanlight marks your drawing, and then turns on the real light.")
                    size: 18
                    color: Theme.text
                    font.family: Theme.serif
                }

                TextButton {
                    objectName: "skill/" + block.content
                    room: parent.width
                    symbol: "pencil"
                    text: block.chapter.book.practice.nameOf(block.content)
                    onClicked: block.chapter.practise(block.content)
                }
            }
        }

        LoadWhen {
            holds: block.kind === "code" && block.shown

            Excerpt {
                width: holder.width
                code: block.content
                path: block.caption
            }
        }

        LoadWhen {
            holds: block.kind === "fold" || block.kind === "age"

            TextButton {
                readonly property bool expanded: block.open

                objectName: block.kind === "fold" ? "fold" : "older"
                text: block.content
                symbol: block.open ? "chevron-down" : mirrored ? "chevron-left" : "chevron-right"
                room: holder.width
                size: 15
                onClicked: block.foldToggled()
            }
        }
    }
}
