pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// Who is in the live class, and who is stuck. The room may see it, so it never says who is wrong.
Sheet {
    id: sheet

    required property LiveClass live
    readonly property real lineWidth: Math.min(Theme.px(520), room)

    objectName: "attendance"
    title: qsTr("Pupils")
    closeName: "attendance/close"

    ButtonFlow {
        width: sheet.lineWidth

        ServingButton {
            live: sheet.live
        }

        ToolButton {
            objectName: "attendance/readmit"
            visible: sheet.live.sentAway > 0
            room: sheet.lineWidth
            text: qsTr("Let back in those sent away: %L1").arg(sheet.live.sentAway)
            onClicked: sheet.live.readmit()
        }
    }

    Paragraph {
        width: sheet.lineWidth
        visible: pupils.count === 0
        text: qsTr("Nobody has joined yet.")
    }

    Stack {
        ScopedRepeater {
            id: pupils

            model: sheet.live.pupils

            RowLayout {
                id: pupil

                required property int index
                required property string slot
                required property string name
                required property string detail
                required property bool stuck
                required property bool present

                width: sheet.lineWidth

                Paragraph {
                    objectName: "attendance/" + pupil.index
                    Layout.fillWidth: true
                    text: pupil.detail === "" ? pupil.name : qsTr("%1: %2").arg(pupil.name).arg(pupil.detail)
                    color: pupil.stuck ? Theme.warning : pupil.present ? Theme.text : Theme.muted
                }

                QuietButton {
                    objectName: "attendance/remove/" + pupil.index
                    once: true
                    text: qsTr("Send away")
                    Accessible.name: qsTr("Take %1 out of the class").arg(pupil.name)
                    onClicked: sheet.live.remove(pupil.slot)
                }
            }
        }
    }
}
