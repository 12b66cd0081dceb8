pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// The whole class's answers to one question, to mark down the page.
Item {
    id: view

    required property MarkingDesk desk
    readonly property MarkGrid grid: desk.grid

    Flow {
        id: questions

        width: view.width
        bottomPadding: Theme.px(6)
        spacing: Theme.px(4)

        ScopedRepeater {
            model: view.grid.columns

            ToolButton {
                required property int index
                required property string title

                objectName: "marks/question/" + index
                text: title
                selected: index === view.grid.column
                onClicked: view.grid.select(view.grid.row, index)
            }
        }
    }

    ScrollColumn {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: questions.height
        spacing: Theme.px(2)

        ScopedRepeater {
            model: view.desk.review.answers

            Pressable {
                id: pupil

                required property int index
                required property string name
                required property string answer
                required property int earned
                required property string comment

                objectName: "answers/" + index
                width: scroller.innerWidth - Theme.px(10)
                height: line.height + Theme.px(12)
                text: name + ": " + answer
                selected: index === view.grid.row
                onClicked: view.grid.select(index, view.grid.column)

                RowLayout {
                    id: line

                    x: Theme.px(8)
                    y: Theme.px(6)
                    width: pupil.width - 2 * x

                    Stack {
                        id: words

                        Layout.fillWidth: true

                        Caption {
                            Accessible.ignored: true
                            text: pupil.name
                        }

                        Paragraph {
                            Accessible.ignored: true
                            width: words.width
                            text: pupil.answer
                            color: Theme.text
                        }

                        Caption {
                            text: pupil.comment
                            color: Theme.shield
                        }
                    }

                    MarkButtons {
                        objectName: "answers/" + pupil.index
                        Layout.preferredWidth: Math.min(0.45 * line.width, Theme.px(worth > 1 ? (worth + 1) * (Abilities.touchScreen ? 42 : 36) : 130))
                        worth: view.desk.review.worth
                        earned: pupil.earned
                        onChosen: marks => {
                            view.grid.select(pupil.index, view.grid.column);
                            view.desk.review.grade(marks, false);
                        }
                    }
                }
            }
        }
    }
}
