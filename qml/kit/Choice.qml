pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A few options, side by side.
Row {
    id: choice

    property string label: ""
    property list<string> options
    property int current: 0
    property real labelWidth: caption.implicitWidth + Theme.px(6)

    signal chosen(index: int)

    spacing: Theme.px(4)

    PlainText {
        id: caption

        width: choice.labelWidth
        height: Theme.px(32)
        text: choice.label
        color: Theme.muted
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
