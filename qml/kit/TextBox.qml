import QtQuick
import Fanlight.Kit

// Plain text of any length, wrapped. Every change is passed on at once.
Rectangle {
    id: box

    property string label: ""
    property string text: ""
    property string placeholder: label
    property bool oneLine: true
    // Its owner takes the text only when it is accepted, so any other action accepts it too.
    property bool needsEnter: false
    property real size: 14
    // Room for an icon before the text.
    property real indent: 0
    // It is at least this many lines high.
    property int lines: 1
    // It takes the keyboard when it appears, after any sheet around it has.
    property bool takesFocus: false
    property alias fieldName: field.objectName

    signal edited(text: string)
    signal accepted

    function enter(): bool {
        const ends = box.oneLine;
        if (ends)
            box.accepted();
        return ends;
    }

    function takeFocus(): void {
        field.forceActiveFocus();
    }

    implicitHeight: field.height
    radius: Theme.px(6)
    color: Theme.well
    border.color: field.activeFocus ? Theme.accent : Theme.outline
    // It now stands for another text, which nobody has chosen to type in.
    onFieldNameChanged: field.focus = false
    onTextChanged: {
        if (field.text !== text)
            field.text = text;
    }

    Timer {
        interval: 0
        running: box.takesFocus
        onTriggered: box.takeFocus()
    }

    Label {
        Accessible.ignored: true
        width: box.width
        topPadding: field.topPadding
        leftPadding: field.leftPadding
        size: box.size
        visible: field.text === ""
        text: box.placeholder
        elide: Text.ElideRight
    }

    TextEdit {
        id: field

        function commit(mayAct: bool): bool {
            if (mayAct && box.needsEnter && field.text.trim() !== "")
                box.accepted();
            return true;
        }

        width: box.width
        height: Math.max(implicitHeight, Theme.px(1.2 * box.size * box.lines + 12))
        padding: Theme.px(6)
        topPadding: Theme.px(box.indent > 0 ? (Abilities.touchScreen ? 10 : 7) : 6)
        leftPadding: Theme.px(8) + box.indent
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.accentText
        font.family: Theme.sans
        font.pixelSize: Theme.px(box.size)
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        selectByMouse: true
        activeFocusOnTab: true
        Accessible.name: box.label
        Accessible.role: Accessible.EditableText
        onTextChanged: {
            if (text !== box.text)
                box.edited(text);
        }
        onActiveFocusChanged: {
            if (!activeFocus && text !== box.text)
                text = box.text;
        }
        Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        Keys.onReturnPressed: event => event.accepted = box.enter()
        Keys.onEnterPressed: event => event.accepted = box.enter()

        HoverHandler {
            cursorShape: Qt.IBeamCursor
        }
    }
}
