pragma ComponentBehavior: Bound
import QtQuick
import Fanlight

Sheet {
    id: sheet

    objectName: "helpSheet"
    title: qsTr("How to duel")

    Words {
        width: Theme.px(600)
        size: 18
        font.family: Theme.serif
        color: Theme.prose
        wrapMode: Text.Wrap
        text: qsTr("Everyone plans in secret, then all orders play out together for four seconds. The last ship flying wins.\n\nFlying slowly charges your laser. Once armed, it fires along your nose for the whole turn, and hurts for as long as it rests on a hull, yours included. It banks off walls and fans through crystals. Touching either destroys you, and after turn 8 the walls close in.")
    }

    Grid {
        columns: 2
        rowSpacing: Theme.px(6)

        Repeater {
            model: [[qsTr("Drag, arrows"), qsTr("Steer (Shift: finely)")], ["F", qsTr("Arm the laser")],
                [qsTr("Enter"), qsTr("Commit")], ["S", qsTr("Skip the playback")],
                [qsTr("Wheel, pinch"), qsTr("Zoom")], [qsTr("Right drag"), qsTr("Pan, or orbit in 3D")],
                ["0", qsTr("Reset the view")], ["V", qsTr("Switch to 3D and back")],
                ["H", qsTr("Hide the interface")], [qsTr("P, Esc"), qsTr("Pause")]]

            Row {
                id: line

                required property list<string> modelData

                Words {
                    width: Theme.px(112)
                    text: line.modelData[0]
                    color: Theme.accent
                    font.weight: Font.Medium
                }

                Words {
                    width: Theme.px(188)
                    text: line.modelData[1]
                }
            }
        }
    }

    Pill {
        text: qsTr("Back to the duel")
        size: 16
        primary: true
        onClicked: sheet.dismissed()
    }
}
