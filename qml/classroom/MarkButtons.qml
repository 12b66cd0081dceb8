pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A button for each number of marks. With only one mark to give, they are Wrong and Right.
Flow {
    id: buttons

    required property int worth
    required property int earned

    signal chosen(marks: int)

    spacing: Theme.px(4)

    ScopedRepeater {
        model: buttons.worth + 1

        ToolButton {
            required property int index

            objectName: buttons.objectName + "/" + (index === 0 ? "wrong" : index === buttons.worth ? "right" : "part" + index)
            once: true
            text: buttons.worth > 1 ? Theme.numeral(index) : index === 0 ? qsTr("Wrong") : qsTr("Right")
            selected: buttons.earned === index
            selectedColour: index === 0 ? Theme.warning : index === buttons.worth ? Theme.success : Theme.shield
            Accessible.name: buttons.worth > 1 ? qsTr("Marks: %L1").arg(index) : text
            onClicked: buttons.chosen(index)
        }
    }
}
