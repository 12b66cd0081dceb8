import QtQuick
import Fanlight.Kit

// Parts two groups of buttons.
Item {
    width: Theme.px(Theme.compact ? 1 : 8)
    height: 1
}
