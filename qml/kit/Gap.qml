import QtQuick
import Fanlight.Kit

// Parts two groups of buttons.
Item {
    width: Theme.px(8)
    height: 1
}
