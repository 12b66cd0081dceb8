pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A few options, side by side as far as there is room.
Flow {
    id: choice

    property string label: ""
    property list<string> options
    property int current: 0
    property real room: Infinity
    property real labelWidth: caption.implicitWidth + Theme.px(6)
    readonly property real natural: Array.from(children).reduce((sum, child) => child.width > 0 ? sum + child.width + spacing : sum, 1 - spacing)

    signal chosen(index: int)

    width: Math.min(room, natural)
    spacing: Theme.px(4)

    Label {
        id: caption

        width: choice.labelWidth
        height: Theme.px(Abilities.touchScreen ? 38 : 32)
        text: choice.label
    }

    ScopedRepeater {
        model: choice.options.length

        TextButton {
            required property int index

            objectName: choice.objectName + "/" + index
            text: choice.options[index]
            selected: index === choice.current
            Accessible.name: choice.label + ": " + text
            onClicked: choice.chosen(index)
        }
    }
}
