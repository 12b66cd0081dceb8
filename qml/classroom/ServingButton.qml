import Fanlight.Classroom
import Fanlight.Kit

// Says that a class is open, wherever the teacher is, and ends it.
TwiceButton {
    required property LiveClass live

    objectName: "room/stop"
    visible: live.active
    label: qsTr("Class is live. End")
    warning: qsTr("End it, and lose its answers?")
    selected: true
    selectedColour: Theme.success
    onConfirmed: live.end()
}
