import QtQuick
import Fanlight.Kit

// A page's buttons, on as many lines as they need.
Flow {
    padding: Theme.px(6)
    leftPadding: Theme.px(10)
    rightPadding: Theme.px(10)
    spacing: Theme.px(3)
}
