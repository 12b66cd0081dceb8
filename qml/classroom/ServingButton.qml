import Fanlight.Classroom
import Fanlight.Kit

// Says that a class is open, wherever the teacher is, and ends it.
ToolButton {
    required property LiveClass live
    property bool sure: false

    objectName: "room/stop"
    once: true
    visible: live.active
    text: sure ? qsTr("Press again to end it") : qsTr("Class is live. End")
    selected: true
    selectedColour: Theme.success
    onVisibleChanged: sure = false
    onClicked: sure ? live.end() : sure = true
}
