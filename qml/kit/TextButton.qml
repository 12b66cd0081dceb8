import QtQuick
import Fanlight.Kit

// The one button. It is filled when primary, lit when selected, and bare when quiet.
Pressable {
    id: button

    property bool primary: false
    property bool quiet: false
    property color selectedColour: Theme.accent
    property string key: ""
    property real size: 14
    // Text that would make it wider than this wraps.
    property real room: Infinity
    property real inset: size - 1
    readonly property int oneLine: Theme.px(size + (Abilities.touchScreen ? 24 : 18))
    // Dark text on a faded fill could not be read.
    readonly property bool filled: primary && enabled

    implicitWidth: Math.max(oneLine, row.implicitWidth + 2 * Theme.px(inset))
    implicitHeight: caption.lineCount > 1 ? caption.height + Theme.px(14) : oneLine
    opacity: enabled ? 1 : 0.4
    Accessible.selected: selected

    background: Rectangle {
        radius: Theme.px(8)
        border.width: button.visualFocus ? Theme.px(2) : button.selected ? Theme.px(1.4) : button.quiet ? 0 : 1
        border.color: button.visualFocus ? Theme.text : button.selected ? button.selectedColour : Theme.edge
        color: {
            if (button.filled)
                return button.hovered ? Qt.lighter(Theme.accent, 1.1) : Theme.accent;
            if (button.selected)
                return Qt.tint(Theme.card, Qt.alpha(button.selectedColour, 0.12));
            return button.hovered ? Theme.hovered : button.quiet ? "transparent" : Theme.raised;
        }
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(8)

        PlainText {
            id: caption

            Accessible.ignored: true
            width: Math.min(implicitWidth, button.room - 2 * Theme.px(button.inset))
            wrapMode: Text.Wrap
            text: button.text
            size: button.size
            font.weight: button.primary ? Font.DemiBold : Font.Medium
            color: {
                if (button.filled)
                    return Theme.accentText;
                if (button.selected)
                    return button.selectedColour;
                return button.quiet && !button.hovered ? Theme.muted : Theme.text;
            }
        }

        PlainText {
            anchors.baseline: caption.baseline
            Accessible.ignored: true
            visible: button.key !== "" && !Abilities.touchScreen
            text: button.key
            size: 13
            color: caption.color
            opacity: 0.65
        }
    }
}
