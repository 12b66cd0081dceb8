pragma Singleton
import QtQuick
import Fanlight.Models

QtObject {
    id: theme

    // Every size is a multiple of this. The window sets it from its own size.
    property real unit: 1

    readonly property color page: "#0a0b0f"
    readonly property color card: "#14171e"
    readonly property color raised: "#20242e"
    readonly property color hovered: "#2b313e"
    readonly property color well: Inks.well
    readonly property color rule: Inks.rule
    readonly property color text: Inks.of("text")
    readonly property color prose: "#d3d7df"
    readonly property color muted: Inks.of("muted")
    readonly property color accent: Inks.of("accent")
    readonly property color accentText: "#1c1505"
    readonly property color warning: Inks.of("loss")
    readonly property color shield: Inks.of("blue")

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
