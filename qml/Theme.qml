pragma Singleton
import QtQuick
import Fanlight.Models

QtObject {
    id: theme

    // Every size is a multiple of this. The window sets it from its own size.
    property real unit: 1

    readonly property color page: Inks.page
    readonly property color card: Inks.card
    readonly property color raised: Inks.raised
    readonly property color hovered: Inks.hovered
    readonly property color rule: Inks.rule
    readonly property color text: Inks.text
    readonly property color prose: Inks.prose
    readonly property color muted: Inks.muted
    readonly property color accent: Inks.accent
    readonly property color accentText: Inks.accentText
    readonly property color well: Inks.paper
    readonly property color warning: Inks.loss
    readonly property color shield: Inks.blue
    readonly property color success: Inks.p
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
