pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Sheet {
    id: sheet

    required property Lessons lessons
    required property Vote vote
    readonly property real lineWidth: Math.min(Theme.px(560), room)

    signal linkWanted

    objectName: "handOutSheet"
    title: qsTr("Hand out")
    closeName: "handOut/close"

    ButtonFlow {
        width: sheet.lineWidth

        Paragraph {
            width: sheet.lineWidth
            text: qsTr("The pupils’ copy has no answers in it. Each pupil sends you a small file or a code, for Mark.")
            size: 15
        }

        PrimaryButton {
            objectName: "handOut/link"
            text: qsTr("Get a link")
            onClicked: sheet.linkWanted()
        }

        TextButton {
            objectName: "handOut/file"
            text: qsTr("Save as a file…")
            onClicked: sheet.lessons.savePupilCopy()
        }

        TextButton {
            objectName: "handOut/serve"
            visible: sheet.vote.hasSite
            text: qsTr("Serve it to the room")
            onClicked: sheet.vote.serveWork(sheet.lessons.pupilLink())
        }

        TextButton {
            objectName: "handOut/try"
            text: qsTr("Try it as a pupil")
            onClicked: sheet.lessons.tryAsPupil()
        }
    }

    RoomCard {
        width: sheet.lineWidth
        visible: sheet.vote.serving
        vote: sheet.vote
    }

    ButtonFlow {
        width: sheet.lineWidth

        Paragraph {
            width: sheet.lineWidth
            text: qsTr("On paper, print at 100%, so that lengths are true.")
            size: 15
        }

        TextButton {
            objectName: "lesson/worksheet"
            text: qsTr("Worksheet PDF…")
            onClicked: sheet.lessons.print(false)
        }

        TextButton {
            objectName: "lesson/key"
            text: qsTr("Answer key PDF…")
            onClicked: sheet.lessons.print(true)
        }
    }

    ButtonFlow {
        width: sheet.lineWidth
        visible: sheet.lessons.usesNumbers

        Paragraph {
            width: sheet.lineWidth
            text: qsTr("Each pupil’s number picks their own values, so give them numbers, such as their places in the register.")
            size: 15
        }

        Label {
            height: classSize.height
            text: qsTr("Pupils in the class")
        }

        NumberField {
            id: classSize

            name: "pupils"
            label: qsTr("Pupils in the class")
            shown: Theme.numeral(sheet.lessons.pupils)
            onEntered: text => problem = sheet.lessons.typePupils(text)
        }

        Caption {
            text: classSize.problem
            color: Theme.warning
        }
    }
}
