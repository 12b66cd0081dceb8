import QtQuick
import QtQuick.Templates as T
import Fanlight.Kit

// What every button has in common: the pointer, Tab, Space and both Enter keys.
T.AbstractButton {
    // It removes or spends something, so the window drops the second half of a double click on it.
    property bool once: false

    // A finger would leave the last button that it touched lit.
    hoverEnabled: !Abilities.touchScreen
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.role: Accessible.Button
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
}
