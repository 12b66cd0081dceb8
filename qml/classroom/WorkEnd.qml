pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// What has been answered, and the two ways to hand it in.
ScrollColumn {
    id: end

    required property Assignment assignment
    required property ScormRun scorm
    required property Outbox outbox
    property bool live: false
    // They are empty for work that a teacher will mark.
    property string marks: ""

    inset: Theme.px(Theme.compact ? 16 : 24)
    widest: Theme.px(720)
    spacing: Theme.px(4)

    Title {
        text: end.assignment.alone || end.live || end.scorm.handedIn ? qsTr("Your answers") : qsTr("Hand in your work")
        width: end.innerWidth
        size: 30
        wrapMode: Text.Wrap
    }

    Paragraph {
        objectName: "work/summary"
        width: end.innerWidth
        text: end.scorm.handedIn ? end.scorm.status : (end.assignment.unanswered > 0 ? qsTr("Questions still to answer: %L1.").arg(end.assignment.unanswered) : qsTr("Every question is answered.")) + (end.assignment.alone || end.live || end.outbox.offered ? "" : " " + (end.scorm.active ? end.scorm.status : qsTr("Nothing is sent by itself: give your teacher the file or the code.")))
        size: 18
        font.family: Theme.serif
    }

    Paragraph {
        objectName: "work/sent"
        announced: true
        width: end.innerWidth
        visible: end.outbox.offered
        text: end.outbox.status
        size: 18
        color: end.outbox.stored ? Theme.success : Theme.accent
        font.family: Theme.serif
    }

    Paragraph {
        objectName: "work/marks"
        width: end.innerWidth
        visible: text !== ""
        text: end.marks
        size: 16
        color: Theme.accent
    }

    ButtonFlow {
        width: end.innerWidth
        visible: !end.assignment.alone && !end.live
        topPadding: Theme.px(8)
        bottomPadding: Theme.px(14)

        TwiceButton {
            objectName: "work/handIn"
            visible: end.scorm.active && !end.scorm.handedIn
            primary: true
            room: end.innerWidth
            label: qsTr("Hand it in")
            warning: qsTr("Press again to hand it in for good")
            size: 16
            onConfirmed: end.scorm.handIn()
        }

        PrimaryButton {
            objectName: "work/send"
            visible: end.outbox.offered
            enabled: !end.outbox.sent
            text: qsTr("Hand it in")
            size: 16
            onClicked: end.outbox.handIn()
        }

        TextButton {
            objectName: "work/save"
            primary: !quiet
            quiet: end.scorm.active || end.outbox.offered
            text: qsTr("Save my answers")
            size: 16
            onClicked: end.assignment.saveHandIn()
        }

        TextButton {
            objectName: "work/code"
            visible: !end.scorm.active && !end.outbox.offered
            text: qsTr("Copy them as a code")
            size: 16
            onClicked: end.assignment.copyCode()
        }
    }

    ScopedRepeater {
        model: end.assignment.steps

        ListRow {
            required property int index
            required property string note
            required property string given
            required property bool asks
            required property bool done

            width: end.innerWidth
            visible: asks
            mark: Theme.numeral(index + 1)
            text: note.length > 90 ? note.slice(0, note.lastIndexOf(" ", 80) + 1 || 80) + "…" : note
            detail: done ? given : qsTr("Not yet")
            ink: done ? Theme.muted : Theme.text
            onClicked: end.assignment.current = index
        }
    }

    Caption {
        topPadding: Theme.px(14)
        visible: !end.assignment.trial && !end.scorm.active
        text: end.assignment.alone ? qsTr("To do this lesson afresh, with new numbers:") : qsTr("On a shared computer, once your teacher has your work:")
    }

    TwiceButton {
        objectName: "work/forget"
        visible: !end.assignment.trial && !end.scorm.active
        label: qsTr("Delete my work from this computer")
        warning: qsTr("Press again to delete it for good")
        room: end.innerWidth
        onConfirmed: end.assignment.forget()
    }
}
