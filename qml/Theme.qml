pragma Singleton
import QtQuick
import Fanlight.Models

QtObject {
    id: theme

    // Every size is a multiple of this. The window sets it from its own size.
    property real unit: 1

    readonly property color page: Inks.colours.page
    readonly property color card: Inks.colours.card
    readonly property color raised: Inks.colours.raised
    readonly property color hovered: Inks.colours.hovered
    readonly property color rule: Inks.colours.rule
    readonly property color text: Inks.colours.text
    readonly property color prose: Inks.colours.prose
    readonly property color muted: Inks.colours.muted
    readonly property color accent: Inks.colours.accent
    readonly property color accentText: Inks.colours.accentText
    readonly property color well: Inks.colours.paper
    readonly property color warning: Inks.colours.loss
    readonly property color shield: Inks.colours.blue
    readonly property color success: Inks.colours.p
    // Outlines what only its fill would otherwise set apart.
    readonly property color edge: Qt.colorEqual(theme.card, theme.page) ? theme.rule : "transparent"

    readonly property string sans: "Inter"
    readonly property string display: "Inter Display"
    readonly property string serif: "STIXGeneral"
    readonly property string mono: "JetBrains Mono"

    // About 70 characters of prose.
    readonly property int measure: theme.px(640)

    function px(size: real): int {
        return Math.round(size * theme.unit);
    }
}
