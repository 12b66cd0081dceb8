pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Sheet {
    id: sheet

    required property Lessons lessons
    required property LiveClass live
    readonly property HandOut handOut: lessons.handOut
    readonly property bool chosen: handOut.current >= 0
    readonly property real lineWidth: Math.min(Theme.px(700), room)

    signal linkWanted
    signal paperWanted

    objectName: "handOutSheet"
    title: qsTr("Hand out")
    closeName: "handOut/close"

    ButtonFlow {
        width: sheet.lineWidth

        Choice {
            objectName: "handOut/class"
            visible: options.length > 1
            room: sheet.lineWidth
            options: Array.from(sheet.handOut.classes)
            current: sheet.handOut.current
            onChosen: index => sheet.handOut.current = index
        }

        QuietButton {
            objectName: "handOut/addClass"
            text: qsTr("Add a class")
            symbol: "plus-lg"
            onClicked: sheet.lessons.classEditor.start("")
        }

        Paragraph {
            objectName: "handOut/status"
            width: sheet.lineWidth
            text: sheet.handOut.status
            color: sheet.handOut.ready ? Theme.prose : Theme.accent
        }
    }

    Toggle {
        objectName: "handOut/collect"
        visible: sheet.handOut.server !== ""
        text: qsTr("Let it come back by itself, through %1").arg(sheet.handOut.server)
        lit: sheet.handOut.collects
        onClicked: sheet.handOut.collects = !lit
    }

    DueField {
        width: sheet.lineWidth
        visible: sheet.handOut.listed
        shown: sheet.handOut.due
        onEntered: text => problem = sheet.handOut.typeDue(text)
    }

    ButtonFlow {
        width: sheet.lineWidth
        visible: sheet.lessons.usesNumbers && sheet.chosen && !sheet.handOut.listed

        Caption {
            text: qsTr("Without a class list, each pupil types a number that picks their own values. Give them numbers, such as their places in the register.")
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

    HandOutWay {
        width: sheet.lineWidth
        text: qsTr("One file that holds the program, and no answers. It opens in a browser, with no internet.") + (sheet.handOut.collects ? "" : " " + qsTr("Each pupil sends you back a small file, to drop on this window."))

        PrimaryButton {
            objectName: "handOut/page"
            enabled: sheet.handOut.ready && !sheet.handOut.busy
            text: qsTr("Save as a web page…")
            onClicked: sheet.handOut.savePage()
        }
    }

    HandOutWay {
        width: sheet.lineWidth
        text: qsTr("The same, but small, for pupils who have Fanlight or its site.")

        TextButton {
            objectName: "handOut/link"
            enabled: sheet.handOut.ready
            text: qsTr("Get a link")
            onClicked: sheet.linkWanted()
        }

        TextButton {
            objectName: "handOut/file"
            enabled: sheet.handOut.ready
            text: qsTr("Save as a file…")
            onClicked: sheet.handOut.saveFile()
        }

        TextButton {
            objectName: "handOut/serve"
            enabled: sheet.chosen
            text: qsTr("Serve it to the room")
            onClicked: sheet.handOut.serve(sheet.live)
        }
    }

    RoomCard {
        width: sheet.lineWidth
        visible: sheet.live.active
        live: sheet.live
    }

    HandOutWay {
        width: sheet.lineWidth
        text: qsTr("For Moodle and the like, with any class. It marks itself, and the scores go there. So it has to carry its answers, and a determined pupil could read them.") + (sheet.handOut.hasWritten ? " " + qsTr("Written answers are reported, but are not in the score.") : "")

        TextButton {
            objectName: "handOut/scorm"
            enabled: !sheet.handOut.busy
            text: qsTr("Save as a SCORM package…")
            onClicked: sheet.handOut.saveScorm()
        }
    }

    HandOutWay {
        width: sheet.lineWidth
        text: qsTr("A worksheet and its answer key, as PDFs.")

        TextButton {
            objectName: "handOut/paper"
            text: qsTr("Put it on paper…")
            onClicked: sheet.paperWanted()
        }
    }
}
