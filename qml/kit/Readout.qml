import QtQuick
import Fanlight.Kit

Stack {
    id: readout

    required property string label
    required property string shown
    required property color ink

    PlainText {
        text: readout.label
        color: Theme.muted
    }

    PlainText {
        // Wide enough for most numbers, so that its neighbours hold still.
        width: Math.max(implicitWidth, Theme.px(92))
        text: readout.shown
        size: 20
        color: readout.ink
        font.weight: Font.Medium
    }
}
