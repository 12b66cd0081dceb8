pragma ComponentBehavior: Bound
import Fanlight.Classroom
import Fanlight.Kit

// Pupils' work that is on this computer.
Stack {
    id: list

    required property Assignment assignment

    visible: works.count > 0
    spacing: Theme.px(4)

    Caption {
        topPadding: Theme.px(12)
        text: qsTr("Carry on with work that was started here")
        size: 14
    }

    ScopedRepeater {
        id: works

        model: list.assignment.kept

        ListRow {
            required property int index
            required property string name
            required property string title
            required property string pupil

            objectName: "work/resume/" + index
            width: Math.min(list.width, Theme.px(560))
            height: Math.max(implicitHeight, Theme.px(36))
            text: list.assignment.active ? pupil : qsTr("%1: %2").arg(pupil).arg(title)
            filled: true
            onClicked: list.assignment.carryOn(name)
        }
    }
}
