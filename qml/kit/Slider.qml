import QtQuick
import QtQuick.Templates as T
import Fanlight.Kit

// A slider from 0 to 1. Arrow keys ask for whole steps, which only its owner can measure.
T.Slider {
    id: slider

    signal stepped(steps: int)

    function stepBy(direction: int, modifiers: int): void {
        slider.stepped(modifiers & Qt.ShiftModifier ? 10 * direction : direction);
    }

    implicitHeight: Theme.px(Abilities.touchScreen ? 40 : 26)
    hoverEnabled: true
    Accessible.role: Accessible.Slider
    Keys.onLeftPressed: event => slider.stepBy(slider.mirrored ? 1 : -1, event.modifiers)
    Keys.onRightPressed: event => slider.stepBy(slider.mirrored ? -1 : 1, event.modifiers)

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    background: Rectangle {
        y: (slider.height - height) / 2
        width: slider.width
        height: Theme.px(4)
        radius: height / 2
        color: Theme.hovered

        Rectangle {
            anchors.left: parent.left
            width: slider.position * (slider.width - slider.handle.width) + parent.height
            height: parent.height
            radius: parent.radius
            color: Qt.alpha(Theme.accent, 0.55)
        }
    }

    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: Theme.px(Abilities.touchScreen ? 26 : 18)
        height: width
        radius: width / 2
        color: slider.pressed || slider.hovered ? Theme.accent : Theme.card
        border.width: Theme.px(2.4)
        border.color: slider.activeFocus ? Theme.text : Theme.accent
    }
}
