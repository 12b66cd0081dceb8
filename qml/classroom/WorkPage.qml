pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// A pupil's run of questions.
FocusScope {
    id: page

    required property Lessons lessons
    readonly property Assignment assignment: lessons.assignment
    readonly property LivePupil live: lessons.livePupil
    readonly property bool ended: assignment.current === assignment.count
    readonly property bool pictured: !assignment.stage.empty || assignment.answer.pad.active
    // A practical's three panels need the whole width.
    readonly property bool beside: pictured && width > Theme.px(820) && !assignment.practical

    objectName: "workPage"
    Component.onCompleted: forceActiveFocus()

    LoadWhen {
        holds: !page.assignment.started

        WorkStart {
            anchors.fill: parent
            assignment: page.assignment
        }
    }

    ToolBar {
        id: bar

        width: page.width
        visible: page.assignment.started

        ScopedRepeater {
            model: page.assignment.steps

            ToolButton {
                required property int index
                required property bool done

                objectName: "work/step/" + index
                visible: !page.live.held && !page.live.waiting
                text: Theme.numeral(index + 1) + (done ? " ●" : "")
                selected: index === page.assignment.current
                Accessible.name: (done ? qsTr("Slide %L1, answered") : qsTr("Slide %L1")).arg(index + 1)
                tip: Accessible.name
                onClicked: page.assignment.current = index
            }
        }

        ToolButton {
            objectName: "work/end"
            visible: !page.live.active
            text: page.assignment.alone ? qsTr("Check my answers") : qsTr("Hand in")
            selected: page.ended
            onClicked: page.assignment.current = page.assignment.count
        }

        ToolButton {
            objectName: "live/stuck"
            visible: page.live.active
            text: page.live.stuck ? qsTr("I have asked for help") : qsTr("I am stuck")
            selected: page.live.stuck
            selectedColour: Theme.warning
            onClicked: page.live.stuck = !page.live.stuck
        }

        Label {
            width: Math.min(implicitWidth, Theme.px(260))
            height: Theme.px(31)
            leftPadding: Theme.px(12)
            rightPadding: Theme.px(6)
            text: page.live.active ? page.live.name : page.assignment.pupil
            elide: Text.ElideRight
        }

        ToolButton {
            objectName: "work/leave"
            visible: !page.lessons.scorm.active
            text: page.live.active ? qsTr("Leave") : page.assignment.trial ? qsTr("Back to the lesson") : page.assignment.alone ? qsTr("Back to the chapter") : qsTr("Leave")
            quiet: !page.assignment.trial || page.live.active
            onClicked: page.live.active ? page.live.leave() : page.assignment.leave()
        }
    }

    Paragraph {
        objectName: "live/waiting"
        announced: true
        anchors.centerIn: parent
        width: Math.min(page.width - Theme.px(32), Theme.measure)
        visible: page.live.waiting
        text: qsTr("You are in. Each question will appear here.") + "\n" + page.live.status
        size: 20
        font.family: Theme.serif
        horizontalAlignment: Text.AlignHCenter
    }

    LoadWhen {
        holds: page.assignment.started && page.ended && !page.live.waiting

        WorkEnd {
            anchors.fill: parent
            anchors.topMargin: bar.height
            assignment: page.assignment
            scorm: page.lessons.scorm
            outbox: page.lessons.outbox
            live: page.live.active
            marks: live ? "" : scorm.active ? scorm.verdicts : page.assignment.trial ? page.lessons.markTrial() : page.assignment.markAlone()
        }
    }

    ScrollColumn {
        id: column

        anchors.fill: parent
        anchors.topMargin: bar.height
        visible: page.assignment.started && !page.ended && !page.live.waiting
        inset: Theme.px(12)
        widest: page.pictured ? Infinity : Theme.measure

        Grid {
            id: layout

            columns: page.beside ? 2 : 1
            spacing: Theme.px(page.beside ? 18 : 8)

            WorkQuestion {
                id: question

                width: page.beside ? Theme.px(360) : column.innerWidth
                topPadding: Theme.px(page.pictured ? 0 : 30)
                live: page.live
                assignment: page.assignment
            }

            StageView {
                width: page.beside ? column.innerWidth - question.width - layout.spacing : column.innerWidth
                height: Math.max(Theme.px(400), column.height - 2 * column.inset - (page.beside ? 0 : question.height + layout.spacing))
                gauged: false
                stage: page.assignment.stage
            }

            LoadWhen {
                holds: page.assignment.answer.pad.active

                RayDesk {
                    width: page.beside ? column.innerWidth - question.width - layout.spacing : column.innerWidth
                    room: column.height - 2 * column.inset
                    pad: page.assignment.answer.pad
                }
            }
        }
    }
}
