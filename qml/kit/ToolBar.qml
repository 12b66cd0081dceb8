import QtQuick
import Fanlight.Kit

// A page's buttons, on as many lines as they need.
Flow {
    padding: Theme.px(6)
    leftPadding: Theme.px(Theme.compact ? 4 : 10)
    rightPadding: leftPadding
    spacing: Theme.px(Theme.compact ? 2 : 4)
}
