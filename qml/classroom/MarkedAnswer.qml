pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// One pupil's answer to one question, with their bench and what the class got wrong.
ScrollColumn {
    id: detail

    required property MarkBook book

    inset: Theme.px(12)
    spacing: Theme.px(8)

    Stack {
        id: words

        width: detail.innerWidth
        spacing: Theme.px(6)

        Paragraph {
            width: parent.width
            text: detail.book.question
            size: 15
            color: Theme.text
        }

        Paragraph {
            objectName: "marks/key"
            width: parent.width
            visible: text !== ""
            text: detail.book.key
            color: Theme.success
        }

        Caption {
            visible: mistakes.count > 0
            text: qsTr("The commonest wrong answers")
        }

        ScopedRepeater {
            id: mistakes

            model: detail.book.mistakes

            RowLayout {
                id: mistake

                required property int index
                required property string answer
                required property int count
                required property real share

                width: words.width
                spacing: Theme.px(8)

                Meter {
                    Layout.preferredWidth: Theme.px(70)
                    share: mistake.share
                    ink: Theme.warning
                }

                PlainText {
                    objectName: "marks/mistake/" + mistake.index
                    Layout.fillWidth: true
                    text: qsTr("%L1 × %2").arg(mistake.count).arg(mistake.answer)
                    elide: Text.ElideRight
                }
            }
        }

        RowLayout {
            width: parent.width
            spacing: Theme.px(4)

            Paragraph {
                objectName: "marks/given"
                Layout.fillWidth: true
                text: detail.book.given
                size: 15
                color: Theme.text
                font.weight: Font.Medium
            }

            ToolButton {
                objectName: "marks/right"
                once: true
                text: qsTr("Right")
                selected: detail.book.verdict === "right"
                selectedColour: Theme.success
                onClicked: detail.book.judge(true)
            }

            ToolButton {
                objectName: "marks/wrong"
                once: true
                text: qsTr("Wrong")
                selected: detail.book.verdict === "wrong"
                selectedColour: Theme.warning
                onClicked: detail.book.judge(false)
            }
        }

        Caption {
            objectName: "marks/remark"
            text: detail.book.remark
            color: Theme.accent
        }
    }

    StageView {
        width: detail.innerWidth
        height: Math.max(Theme.px(330), detail.height - words.height - detail.spacing - 2 * detail.inset)
        gauged: false
        stage: detail.book.stage
    }

    LoadWhen {
        holds: detail.book.pad.active

        RayDesk {
            width: detail.innerWidth
            room: detail.height - words.height - detail.spacing - 2 * detail.inset
            hasTools: false
            pad: detail.book.pad
        }
    }
}
