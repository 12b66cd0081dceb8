import QtQuick
import Fanlight.Kit

// Buttons side by side, on as many lines as they need.
Flow {
    spacing: Theme.px(6)
}
