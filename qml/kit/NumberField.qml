import QtQuick
import Fanlight.Kit

// A field to type a number in, with its unit. The window commits what it shows before any action.
// Text that cannot be used stays, to be put right.
Rectangle {
    id: box

    property string name: ""
    property string label: ""
    property string unit: ""
    property string shown: ""
    // The owner sets this in answer to `entered`.
    property string problem: ""
    // The text that the problem is about.
    property string refused: ""
    property real fieldWidth: 54
    // A formula is read from its start.
    property bool formula: false

    signal entered(text: string)
    signal stepped(steps: int)

    function restore(): void {
        box.problem = "";
        field.text = Qt.binding(() => box.shown);
    }

    function accept(): void {
        box.problem = "";
        if (field.text !== box.shown)
            box.entered(field.text);
        box.refused = field.text;
        if (box.problem === "")
            box.restore();
    }

    // A step starts from what has been typed.
    function stepBy(direction: int, modifiers: int): void {
        box.accept();
        box.restore();
        box.stepped(modifiers & Qt.ShiftModifier ? 10 * direction : direction);
    }

    // It grows by up to a half, sooner than hide the first digits of a long number.
    width: Math.max(Theme.px(fieldWidth), formula ? 0 : Math.min(Theme.px(1.5 * fieldWidth), Math.ceil(digits.advanceWidth))) + Theme.px(8) + suffix.width
    height: Theme.px(Abilities.touchScreen ? 30 : 26)
    radius: Theme.px(6)
    color: Theme.well
    border.color: problem ? Theme.warning : field.activeFocus ? Theme.accent : Theme.outline
    onShownChanged: restore()
    // It now stands for another value, which nobody has chosen to type in.
    onNameChanged: {
        restore();
        field.focus = false;
    }

    TextMetrics {
        id: digits

        font: field.font
        text: box.shown
    }

    TextInput {
        id: field

        // Returns whether an action may go ahead. Text that cannot be used stops one action, which
        // shows why. For the next, the field goes back to its value if it `mayRevert`.
        function commit(mayRevert: bool): bool {
            const warned = box.problem !== "" && box.refused === field.text;
            box.accept();
            if (warned && mayRevert)
                box.restore();
            return box.problem === "";
        }

        objectName: "field/" + box.name
        width: box.width - suffix.width - Theme.px(8)
        height: parent.height
        text: box.shown
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.accentText
        font.family: Theme.sans
        font.pixelSize: Theme.px(14)
        horizontalAlignment: box.formula ? TextInput.AlignLeft : TextInput.AlignRight
        leftPadding: box.formula ? Theme.px(7) : 0
        autoScroll: activeFocus || !box.formula
        verticalAlignment: TextInput.AlignVCenter
        maximumLength: 8000
        clip: activeFocus || contentWidth > width
        selectByMouse: true
        activeFocusOnTab: true
        Accessible.name: box.label
        Accessible.role: Accessible.EditableText
        onEditingFinished: box.accept()
        onActiveFocusChanged: {
            if (activeFocus)
                selection.start();
        }
        Keys.onEscapePressed: box.restore()
        Keys.onUpPressed: event => box.stepBy(1, event.modifiers)
        Keys.onDownPressed: event => box.stepBy(-1, event.modifiers)

        // After the click that gave it focus has placed the cursor.
        Timer {
            id: selection

            interval: 0
            onTriggered: field.selectAll()
        }

        HoverHandler {
            cursorShape: Qt.IBeamCursor
        }
    }

    Label {
        id: suffix

        x: field.width
        height: parent.height
        leftPadding: /^[°%×]?$/.test(box.unit) ? 0 : Theme.px(4)
        text: box.unit
    }
}
