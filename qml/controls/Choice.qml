pragma ComponentBehavior: Bound
import QtQuick
import Fanlight

// A few options, side by side.
Row {
    id: choice

    property string label: ""
    property list<string> options
    property int current: 0
    property real labelWidth: caption.implicitWidth + Theme.px(6)

    signal chosen(index: int)

    spacing: Theme.px(4)

    Words {
        id: caption

        width: choice.labelWidth
        height: Theme.px(32)
        text: choice.label
        color: Theme.muted
    }

    Each {
        model: choice.options.length

        Pill {
            required property int index

            objectName: choice.objectName + "/" + index
            text: choice.options[index]
            selected: index === choice.current
            Accessible.name: choice.label + ": " + text
            onClicked: choice.chosen(index)
        }
    }
}
