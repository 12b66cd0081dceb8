import QtQuick
import Fanlight.Kit

// Shows that its parent has the keyboard.
Rectangle {
    anchors.fill: parent
    visible: parent.activeFocus
    color: "transparent"
    border.color: Theme.accent
    border.width: Theme.px(2)
}
