pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// What to do next, the tests, and each skill with its level.
ScrollColumn {
    id: list

    required property Practice practice
    readonly property int columns: Math.max(1, Math.min(3, Math.floor(innerWidth / Theme.px(330))))

    inset: Theme.px(Theme.compact ? 10 : 20)
    widest: Theme.px(1200)
    spacing: Theme.px(12)

    ButtonFlow {
        width: list.innerWidth
        spacing: Theme.px(Theme.compact ? 6 : 24)

        Title {
            text: qsTr("Practice")
            size: 28
        }

        LearnerName {
            width: Math.min(list.innerWidth, Theme.px(440))
            learners: list.practice.learners
        }
    }

    Paragraph {
        objectName: "practice/reason"
        width: list.innerWidth
        text: list.practice.reason
        size: 15
    }

    ButtonFlow {
        width: list.innerWidth

        PrimaryButton {
            objectName: "practice/next"
            room: list.innerWidth
            text: list.practice.next
            onClicked: list.practice.startNext()
        }

        TextButton {
            objectName: "practice/review"
            visible: list.practice.reviewable
            room: list.innerWidth
            text: qsTr("Five-minute review")
            onClicked: list.practice.start("review")
        }

        ScopedRepeater {
            model: list.practice.tests

            TextButton {
                required property int book
                required property string title
                required property string best

                objectName: "practice/test/" + book
                room: list.innerWidth
                text: best === "" ? title : title + "  ·  " + best
                onClicked: list.practice.start(String(book))
            }
        }
    }

    Grid {
        id: grid

        columns: list.columns
        flow: Grid.TopToBottom
        spacing: Theme.px(5)

        ScopedRepeater {
            model: list.practice.skills

            Pressable {
                id: skill

                required property string skillId
                required property string name
                required property string chapter
                required property int level
                required property string standing
                required property bool due

                objectName: "skill/" + skillId
                width: Math.floor((list.innerWidth + grid.spacing) / grid.columns) - grid.spacing
                height: words.height + Theme.px(12)
                ground: Theme.card
                edge: Theme.edge
                text: name + ", " + standing
                onClicked: list.practice.start(skillId)

                Stack {
                    id: words

                    anchors.left: parent.left
                    anchors.leftMargin: Theme.px(10)
                    y: Theme.px(6)

                    Paragraph {
                        Accessible.ignored: true
                        width: skill.width - Theme.px(Theme.tiny ? 50 : 84)
                        text: skill.name
                        size: 15
                        color: Theme.text
                    }

                    Paragraph {
                        Accessible.ignored: true
                        width: skill.width - Theme.px(Theme.tiny ? 50 : 84)
                        text: skill.chapter + "  ·  " + skill.standing
                        size: 12
                        color: skill.due ? Theme.accent : Theme.muted
                    }
                }

                Meter {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.px(10)
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(Theme.tiny ? 26 : 56)
                    share: skill.level / list.practice.topLevel
                    ink: skill.due ? Theme.accent : Theme.success
                }
            }
        }
    }
}
