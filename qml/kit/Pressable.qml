import QtQuick
import QtQuick.Templates as T
import Fanlight.Kit

// What every button has in common: the pointer, Tab, Space and both Enter keys.
T.AbstractButton {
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
