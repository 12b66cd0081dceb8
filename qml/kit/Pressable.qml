import QtQuick
import QtQuick.Templates as T

// What every button has in common: the pointer, Tab, Space and both Enter keys.
T.AbstractButton {
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.role: Accessible.Button
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
}
