pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Sheet {
    id: sheet

    objectName: "helpSheet"
    title: qsTr("How to duel")

    Paragraph {
        width: Math.min(sheet.room, Theme.px(600))
        size: 18
        font.family: Theme.serif
        text: qsTr("Everyone plans in secret, then all orders play out together for four seconds. The last ship flying wins.\n\nFlying slowly charges your laser. Once armed, it fires along your nose for the whole turn, and hurts for as long as it rests on a hull, yours included. It banks off walls and fans through crystals. Touching either destroys you, and after turn 8 the walls close in.")
    }

    Grid {
        columns: sheet.room < Theme.px(600) ? 1 : 2
        rowSpacing: Theme.px(6)

        ScopedRepeater {
            model: [
                { "keys": qsTr("Drag, arrows"), "effect": qsTr("Steer or aim (Shift: finely)") },
                { "keys": "F", "effect": qsTr("Arm the laser") },
                { "keys": qsTr(", and ."), "effect": qsTr("Move through the sweep") },
                { "keys": qsTr("Enter"), "effect": qsTr("Commit") },
                { "keys": "S", "effect": qsTr("Skip the playback") },
                { "keys": qsTr("Wheel, pinch"), "effect": qsTr("Zoom") },
                { "keys": qsTr("Right drag"), "effect": qsTr("Pan, or orbit in 3D") },
                { "keys": "0", "effect": qsTr("Reset the view") },
                { "keys": "V", "effect": qsTr("Switch to 3D and back") },
                { "keys": "H", "effect": qsTr("Hide the interface") },
                { "keys": qsTr("P, Esc"), "effect": qsTr("Menu, and pause") },
                { "keys": "W", "effect": qsTr("Why was I hit?") }
            ]

            Row {
                id: line

                required property var modelData

                visible: modelData.keys !== "V" || Preferences.has3d

                Paragraph {
                    width: Math.min(0.4 * sheet.room, Theme.px(112))
                    text: line.modelData.keys
                    color: Theme.accent
                    font.weight: Font.Medium
                }

                Paragraph {
                    width: Math.min(0.6 * sheet.room, Theme.px(188))
                    text: line.modelData.effect
                    color: Theme.text
                }
            }
        }
    }

    PrimaryButton {
        text: qsTr("Back to the duel")
        size: 16
        onClicked: sheet.dismissed()
    }
}
