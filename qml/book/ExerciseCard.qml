pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Asks an exercise, replies to each try, and then works it through.
Card {
    id: card

    required property ExerciseModel exercise
    // The height that a drawing may take.
    property real room: Infinity
    property bool renews: true
    readonly property bool drawn: exercise.input === "drawing"
    readonly property bool beside: drawn && innerWidth > Theme.px(700)
    readonly property real textWidth: beside ? Theme.px(320) : innerWidth
    // More buttons, after its own.
    property alias buttons: extra.data

    // Something has been said that should be in sight.
    signal replied(words: Item)

    component Words: Paragraph {
        width: card.textWidth
        visible: text !== ""
        size: card.drawn && Theme.compact ? 16 : 18
        font.family: Theme.serif
    }

    objectName: "exercise/" + exercise.exerciseId
    border.color: Theme.edge
    inset: Theme.px(drawn && Theme.compact ? 7 : Theme.compact ? 12 : 16)

    Item {
        width: card.innerWidth
        height: Math.max(answering.y + answering.height, picture.y + picture.height)

        Words {
            id: prompt

            objectName: "prompt"
            anchors.left: parent.left
            text: card.exercise.prompt
            color: Theme.text
        }

        Stack {
            id: picture

            anchors.right: parent.right
            y: card.beside ? 0 : prompt.height + card.spacing
            width: card.beside ? card.innerWidth - card.textWidth - Theme.px(18) : card.innerWidth

            LoadWhen {
                holds: card.drawn

                RayDesk {
                    width: picture.width
                    room: card.room - 2 * card.inset - (card.beside ? 0 : Theme.px(60))
                    pad: card.exercise.pad
                }
            }

            LoadWhen {
                holds: card.exercise.graphWords !== ""

                ExerciseGraph {
                    width: picture.width
                    height: Math.min(width, Theme.px(320))
                    unit: Math.min(Theme.unit, width / 330)
                    exercise: card.exercise
                    Accessible.role: Accessible.Graphic
                    Accessible.name: card.exercise.graphWords
                }
            }
        }

        Stack {
            id: answering

            anchors.left: parent.left
            y: card.beside ? prompt.height + card.spacing : picture.y + picture.height
            spacing: card.spacing

            ButtonFlow {
                width: card.textWidth

                AnswerView {
                    width: input === "number" ? Math.min(card.textWidth, Theme.px(116 + 9 * card.exercise.unit.length)) : card.textWidth
                    answer: card.exercise
                    size: 15
                    rowHeight: 36
                    onEntered: card.exercise.check()
                }

                TextButton {
                    objectName: "check"
                    visible: card.exercise.input !== "options"
                    primary: card.drawn && !card.exercise.finished
                    text: qsTr("Check")
                    onClicked: card.exercise.check()
                }

                QuietButton {
                    objectName: "onward"
                    visible: card.exercise.finished ? card.renews : card.exercise.helpLabel !== ""
                    once: true
                    text: card.exercise.helpLabel || qsTr("Another like it")
                    onClicked: card.exercise.finished ? card.exercise.renew() : card.exercise.help()
                }

                Row {
                    id: extra
                }
            }

            Words {
                id: verdict

                objectName: "verdict"
                announced: true
                text: card.exercise.verdict
                color: card.exercise.right ? Theme.success : Theme.accent
                onTextChanged: card.replied(verdict)
            }

            Words {
                id: working

                objectName: "working"
                announced: !card.exercise.finished
                text: card.exercise.working
                lineHeight: 1.15
                onTextChanged: card.replied(card.exercise.finished ? verdict : working)
            }
        }
    }
}
