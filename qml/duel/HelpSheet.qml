import QtQuick
import Fanlight.Kit

Sheet {
    id: sheet

    component Control: Row {
        id: line

        property string keys
        property string effect

        PlainText {
            width: Theme.px(112)
            text: line.keys
            color: Theme.accent
            font.weight: Font.Medium
        }

        PlainText {
            width: Theme.px(188)
            text: line.effect
        }
    }

    objectName: "helpSheet"
    title: qsTr("How to duel")

    PlainText {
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

        Control {
            keys: qsTr("Drag, arrows")
            effect: qsTr("Steer (Shift: finely)")
        }

        Control {
            keys: "F"
            effect: qsTr("Arm the laser")
        }

        Control {
            keys: qsTr("Enter")
            effect: qsTr("Commit")
        }

        Control {
            keys: "S"
            effect: qsTr("Skip the playback")
        }

        Control {
            keys: qsTr("Wheel, pinch")
            effect: qsTr("Zoom")
        }

        Control {
            keys: qsTr("Right drag")
            effect: qsTr("Pan, or orbit in 3D")
        }

        Control {
            keys: "0"
            effect: qsTr("Reset the view")
        }

        Control {
            visible: Preferences.has3d
            keys: "V"
            effect: qsTr("Switch to 3D and back")
        }

        Control {
            keys: "H"
            effect: qsTr("Hide the interface")
        }

        Control {
            keys: qsTr("P, Esc")
            effect: qsTr("Menu, and pause")
        }

        Control {
            keys: "W"
            effect: qsTr("Why was I hit?")
        }
    }

    TextButton {
        text: qsTr("Back to the duel")
        size: 16
        primary: true
        onClicked: sheet.dismissed()
    }
}
