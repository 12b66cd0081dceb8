pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A few options in one track, of which one is chosen. They wrap where there is no room.
Flow {
    id: choice

    property string label: ""
    property bool labelled: label !== ""
    property list<string> options
    // The options' objects are named after these, or else by their numbers.
    property list<string> names
    property int current: 0
    property real size: 14
    property real room: Theme.widest
    property real labelWidth: caption.implicitWidth + Theme.px(6)

    signal chosen(index: int)

    width: Math.min(room, track.natural + (labelled ? labelWidth + spacing : 0) + 1)
    spacing: Theme.px(4)

    Label {
        id: caption

        width: choice.labelWidth
        height: Theme.px(Abilities.touchScreen ? 38 : 32)
        visible: choice.labelled
        text: choice.label
    }

    Rectangle {
        id: track

        readonly property real natural: Array.from(buttons.children).reduce((sum, child) => sum + child.width, 0)

        width: Math.min(natural, choice.room)
        height: buttons.height
        radius: Theme.px(8)
        color: Theme.well
        border.color: Theme.rule

        Flow {
            id: buttons

            width: track.width + 1

            ScopedRepeater {
                model: choice.options.length

                QuietButton {
                    required property int index

                    objectName: choice.objectName + "/" + (choice.names[index] ?? index)
                    text: choice.options[index] ?? ""
                    size: choice.size
                    inset: choice.size < 14 ? 8 : 11
                    room: choice.room
                    selected: index === choice.current
                    Accessible.name: choice.label === "" ? text : choice.label + ": " + text
                    onClicked: choice.chosen(index)
                }
            }
        }
    }
}
