import QtQuick
import Fanlight.Kit

// A line between two groups in a menu or a panel.
Item {
    width: parent?.width ?? 0
    height: Theme.px(9)

    Rectangle {
        y: Theme.px(4)
        width: parent.width
        height: 1
        color: Theme.rule
    }
}
