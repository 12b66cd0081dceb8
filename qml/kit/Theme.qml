pragma Singleton
import QtQuick
import Fanlight.Kit

ThemeColours {
    id: theme

    // Every size is a multiple of this. The window sets it from its own size.
    property real unit: 1

    // The window is as narrow as a phone's.
    property bool compact: false
    // And its text is so large that only a few words fit on a line.
    property bool tiny: false
    // What the reader's own text size adds to the unit.
    property real enlargement: 1
    // No single control is wider than this.
    property real widest: Infinity
    // The edge of a field, which must stand out by itself.
    readonly property color outline: Qt.alpha(theme.muted, 0.7)
    // Outlines what only its fill would otherwise set apart.
    readonly property color edge: Qt.colorEqual(theme.card, theme.page) ? theme.rule : "transparent"

    readonly property string sans: "Fanlight Sans"
    readonly property string display: "Fanlight Display"
    readonly property string serif: Preferences.sansSerif ? sans : "Fanlight Serif"
    readonly property string mono: "Fanlight Mono"

    // About 70 characters of prose.
    readonly property int measure: theme.px(640)

    // A whole number in the reader's digits.
    function numeral(value: int): string {
        return Number(value).toLocaleString(Qt.locale(), "f", 0);
    }

    function numerals(first: int, last: int): var {
        return Array.from({ "length": last - first + 1 }, (_, index) => theme.numeral(first + index));
    }

    function px(size: real): int {
        return Math.round(size * theme.unit);
    }
}
