import QtQuick
import Fanlight.Kit

Grid {
    id: readout

    required property string label
    required property string shown
    required property color ink
    // It takes one line in place of two.
    property bool dense: false

    columns: dense && !Theme.tiny ? 2 : 1
    columnSpacing: Theme.px(6)
    verticalItemAlignment: Grid.AlignVCenter

    Label {
        text: readout.label
        size: readout.dense ? 13 : 14
    }

    PlainText {
        // Wide enough for most numbers, so that its neighbours hold still.
        width: Math.max(implicitWidth, Theme.px(readout.dense ? 52 : 92))
        text: readout.shown
        size: readout.dense ? 15 : 20
        color: readout.ink
        font.weight: Font.Medium
    }
}
