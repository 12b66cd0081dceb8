import QtQuick
import Fanlight

Column {
    id: readout

    required property string label
    required property string shown
    required property color ink

    Words {
        text: readout.label
        color: Theme.muted
    }

    Words {
        // Wide enough for most numbers, so that its neighbours hold still.
        width: Math.max(implicitWidth, Theme.px(92))
        text: readout.shown
        size: 20
        color: readout.ink
        font.weight: Font.Medium
    }
}
