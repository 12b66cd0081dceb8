pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fanlight.Kit

// What every button has in common: the pointer, Tab, Space and both Enter keys.
T.AbstractButton {
    id: pressable

    // It removes or spends something, so the window drops the second half of a double click on it.
    property bool once: false
    property bool selected: false
    property color ground: "transparent"
    property color hoveredGround: Theme.raised
    property color edge: "transparent"
    property real radius: 8
    property string tip: ""

    // A finger would leave the last button that it touched lit.
    hoverEnabled: !Abilities.touchScreen
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.role: Accessible.Button
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: Theme.px(pressable.radius)
        color: pressable.hovered ? pressable.hoveredGround : pressable.ground
        border.width: pressable.visualFocus ? Theme.px(2) : pressable.selected || pressable.edge.a > 0 ? 1 : 0
        border.color: pressable.visualFocus ? Theme.text : pressable.selected ? Theme.accent : pressable.edge
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    LoadWhen {
        holds: pressable.tip !== "" && pressable.visible && !pressable.pressed && (pressable.hovered || pressable.visualFocus)

        ToolTip {
            owner: pressable
            text: pressable.tip
        }
    }
}
