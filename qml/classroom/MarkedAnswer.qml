pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// One pupil's answer to one question, with their bench and what the class got wrong.
ScrollColumn {
    id: pane

    required property MarkingDesk desk
    readonly property AnswerReview review: desk.review
    readonly property real spare: height - words.height - spacing - 2 * inset

    inset: Theme.px(12)
    spacing: Theme.px(8)

    Stack {
        id: words

        width: pane.innerWidth
        spacing: Theme.px(6)

        Paragraph {
            width: parent.width
            text: pane.review.question
            size: 15
            color: Theme.text
        }

        Paragraph {
            objectName: "marks/key"
            width: parent.width
            visible: text !== ""
            text: pane.review.key
            color: Theme.success
        }

        BarList {
            objectName: "marks/mistake"
            width: parent.width
            caption: qsTr("The commonest wrong answers")
            rows: pane.review.mistakes
        }

        Rule {
            width: parent.width
        }

        RowLayout {
            width: parent.width
            spacing: Theme.px(4)

            Paragraph {
                objectName: "marks/given"
                Layout.fillWidth: true
                text: pane.review.given
                size: 15
                color: Theme.text
                font.weight: Font.Medium
            }

            MenuButton {
                objectName: "marks/whose"
                Layout.alignment: Qt.AlignTop
                text: qsTr("This is…")
                size: 13

                MenuItem {
                    objectName: "marks/remove"
                    text: qsTr("Not wanted: remove it")
                    symbol: "trash"
                    onClicked: pane.desk.removeHandIn()
                }

                ScopedRepeater {
                    model: pane.desk.owners.length

                    MenuItem {
                        required property int index

                        objectName: "marks/owner/" + index
                        text: pane.desk.owners[index] ?? ""
                        symbol: "person"
                        onClicked: pane.desk.giveTo(index)
                    }
                }
            }
        }

        Caption {
            objectName: "marks/remark"
            text: pane.review.remark
            color: Theme.accent
        }

        MarkButtons {
            objectName: "marks"
            width: parent.width
            worth: pane.review.worth
            earned: pane.review.earned
            onChosen: marks => pane.review.grade(marks, false)
        }

        TextBox {
            fieldName: "field/comment"
            width: parent.width
            label: qsTr("A comment for the pupil")
            text: pane.review.comment
            onEdited: typed => pane.review.comment = typed
            onAccepted: pane.review.finishComment()
        }

        ScopedRepeater {
            model: pane.review.suggestions.length

            RowLayout {
                id: suggestion

                required property int index
                readonly property string text: pane.review.suggestions[index] ?? ""

                width: words.width
                spacing: 0

                ListRow {
                    objectName: "marks/comment/" + suggestion.index
                    Layout.fillWidth: true
                    once: true
                    mark: "+"
                    size: 13
                    ink: Theme.prose
                    text: suggestion.text
                    onClicked: pane.review.useComment(suggestion.text)
                }

                IconButton {
                    objectName: "marks/forget/" + suggestion.index
                    once: true
                    size: 9
                    symbol: "x-lg"
                    text: qsTr("Stop offering this comment")
                    onClicked: pane.review.forgetComment(suggestion.text)
                }
            }
        }

        Choice {
            objectName: "marks/overlay"
            visible: pane.review.pad.active
            room: words.width
            size: 13
            options: pane.review.varies ? [qsTr("This drawing"), qsTr("Everyone’s"), qsTr("All with these values")] : [qsTr("This drawing"), qsTr("Everyone’s")]
            current: pane.review.overlay
            onChosen: index => pane.review.overlay = index
        }
    }

    StageView {
        width: pane.innerWidth
        height: Math.max(Theme.px(330), pane.spare)
        gauged: false
        stage: pane.review.stage
    }

    LoadWhen {
        holds: pane.review.pad.active

        RayDesk {
            width: pane.innerWidth
            room: pane.spare
            hasTools: false
            pad: pane.review.pad
        }
    }
}
