import QtQuick
import Fanlight.Kit

// The one button. It is filled when primary, lit when selected, and bare when quiet.
Pressable {
    id: button

    property bool primary: false
    property bool quiet: false
    property bool selected: false
    property string key: ""
    property real size: 14
    property real inset: size - 1

    implicitWidth: Math.max(implicitHeight, row.implicitWidth + 2 * Theme.px(inset))
    implicitHeight: Theme.px(size + 18)
    opacity: enabled ? 1 : 0.4
    Accessible.selected: selected

    background: Rectangle {
        radius: Theme.px(8)
        border.width: button.visualFocus ? Theme.px(2) : button.selected ? Theme.px(1.4) : button.quiet ? 0 : 1
        border.color: button.visualFocus ? Theme.text : button.selected ? Theme.accent : Theme.edge
        color: {
            if (button.primary)
                return button.hovered ? Qt.lighter(Theme.accent, 1.1) : Theme.accent;
            if (button.selected)
                return Qt.tint(Theme.card, Qt.alpha(Theme.accent, 0.12));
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
            text: button.text
            size: button.size
            font.weight: button.primary ? Font.DemiBold : Font.Medium
            color: {
                if (button.primary)
                    return Theme.accentText;
                if (button.selected)
                    return Theme.accent;
                return button.quiet && !button.hovered ? Theme.muted : Theme.text;
            }
        }

        PlainText {
            anchors.baseline: caption.baseline
            Accessible.ignored: true
            visible: button.key !== ""
            text: button.key
            size: 13
            color: caption.color
            opacity: 0.65
        }
    }
}
