pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// A presented question's options with the room's votes as bars, or the room's answers.
ScrollColumn {
    id: panel

    required property LiveClass live
    // With no picture beside it, the code has room to be large.
    property bool large: false
    property bool showsCode: false
    readonly property int count: options.count

    Grid {
        id: layout

        columns: panel.large ? 2 : 1
        spacing: Theme.px(panel.large ? 24 : 6)

        Stack {
            id: bars

            width: panel.innerWidth - (panel.large && room.visible ? room.width + layout.spacing : 0)
            spacing: Theme.px(panel.large ? 10 : 4)

            ScopedRepeater {
                id: options

                model: panel.live.options

                Rectangle {
                    id: option

                    required property int index
                    required property string letter
                    required property string text
                    required property int votes
                    required property real share
                    required property bool correct
                    readonly property color ink: correct ? Theme.success : Theme.accent

                    width: bars.width
                    height: words.height + Theme.px(panel.large ? 22 : 10)
                    radius: Theme.px(6)
                    color: Theme.raised
                    border.width: correct ? Theme.px(2) : 0
                    border.color: Theme.success

                    Rectangle {
                        objectName: "vote/bar/" + option.index
                        anchors.left: parent.left
                        width: option.width * option.share
                        height: option.height
                        radius: option.radius
                        color: Qt.alpha(option.ink, 0.3)

                        Behavior on width {
                            enabled: !Preferences.reducedMotion

                            NumberAnimation {
                                duration: 140
                            }
                        }
                    }

                    PlainText {
                        id: badge

                        anchors.left: parent.left
                        height: option.height
                        leftPadding: Theme.px(8)
                        rightPadding: Theme.px(8)
                        text: option.correct ? (option.letter + " ✓").trim() : option.letter
                        size: words.size
                        color: option.ink
                        font.weight: Font.Bold
                    }

                    Paragraph {
                        id: words

                        anchors.left: badge.right
                        anchors.right: votes.left
                        anchors.verticalCenter: parent.verticalCenter
                        text: option.text
                        size: panel.large ? 19 : 14
                        color: Theme.text
                    }

                    Heading {
                        id: votes

                        objectName: "vote/count/" + option.index
                        anchors.right: parent.right
                        height: option.height
                        leftPadding: Theme.px(4)
                        rightPadding: Theme.px(8)
                        text: panel.live.asked ? Theme.numeral(option.votes) : ""
                        size: words.size
                    }
                }
            }

            Caption {
                objectName: "vote/turnout"
                visible: panel.live.active
                text: panel.live.turnout
            }

            TwiceButton {
                objectName: "present/newVote"
                visible: panel.live.asked && !panel.live.open
                room: bars.width
                label: qsTr("Ask afresh")
                warning: qsTr("Wipe these answers?")
                onConfirmed: panel.live.askAfresh()
            }

            ProblemText {
                width: bars.width
                text: panel.showsCode ? "" : panel.live.problem
                size: 13
            }
        }

        RoomCard {
            id: room

            width: panel.large ? side : panel.innerWidth
            side: Theme.px(panel.large ? 260 : 170)
            visible: panel.showsCode
            live: panel.live
        }
    }
}
