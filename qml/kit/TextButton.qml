pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// The one button. It is filled when primary, outlined when ordinary, bare when quiet, and sunk in a
// frame while it is selected.
Pressable {
    id: button

    property bool primary: false
    property bool quiet: false
    property color selectedColour: Theme.text
    // The names of the icons before and after its text.
    property string symbol: ""
    property string trailing: ""
    // Otherwise its text is only its tooltip, and its name for a screen reader.
    property bool labelled: true
    property string key: ""
    property real size: 14
    // Text that would make it wider than this wraps.
    property real room: Theme.widest
    property real inset: size - 2
    readonly property int oneLine: Theme.px(size + (Abilities.touchScreen ? 24 : 18))
    // Dark text on a faded fill could not be read.
    readonly property bool filled: primary && enabled
    readonly property color ink: filled ? Theme.accentText : selected ? selectedColour : quiet && !hovered ? Theme.prose : Theme.text

    implicitWidth: labelled ? Math.max(oneLine, row.implicitWidth + 2 * Theme.px(inset)) : oneLine
    implicitHeight: labelled && caption.lineCount > 1 ? caption.height + Theme.px(14) : oneLine
    opacity: enabled ? 1 : 0.4
    tip: key !== "" ? qsTr("%1 (%2)").arg(text).arg(key) : labelled ? "" : text
    Accessible.selected: selected

    background: Rectangle {
        radius: Theme.px(8)
        border.width: button.visualFocus ? Theme.px(2) : button.filled || (button.quiet && !button.selected) ? 0 : 1
        border.color: button.visualFocus ? Theme.text : button.selected ? Qt.alpha(button.selectedColour, 0.6) : Qt.alpha(Theme.muted, 0.4)
        color: {
            if (button.filled)
                return button.hovered ? Qt.lighter(Theme.accent, 1.1) : Theme.accent;
            return button.selected ? Theme.hovered : button.hovered ? Theme.raised : button.quiet ? "transparent" : Theme.card;
        }
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(7)

        LoadWhen {
            holds: button.symbol !== ""

            Icon {
                y: Math.round((row.height - height) / 2)
                name: button.symbol
                size: button.size + (button.labelled ? 1 : 3)
                color: button.ink
            }
        }

        PlainText {
            id: caption

            Accessible.ignored: true
            width: Math.min(implicitWidth, button.room - Theme.px(2 * button.inset + (button.symbol === "" ? 0 : button.size + 8)))
            visible: button.labelled
            wrapMode: Text.Wrap
            text: button.text
            size: button.size
            font.weight: button.primary ? Font.DemiBold : Font.Medium
            color: button.ink
        }

        LoadWhen {
            holds: button.trailing !== "" && button.labelled

            Icon {
                y: Math.round((row.height - height) / 2)
                name: button.trailing
                size: 11
                color: button.ink
            }
        }
    }
}
