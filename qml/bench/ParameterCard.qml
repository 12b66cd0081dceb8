pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// A slider for each of a scene's parameters.
ScrollColumn {
    id: card

    required property Inspector sliders
    required property real room

    objectName: "parameters"
    width: Math.min(Theme.px(210), Theme.widest)
    height: Math.min(implicitHeight, room)
    radius: Theme.px(8)
    color: Qt.alpha(Theme.card, 0.92)
    border.color: Theme.rule
    solid: true
    inset: Theme.px(10)
    spacing: Theme.px(4)

    ScopedRepeater {
        model: card.sliders.rows

        InspectorRow {
            width: card.innerWidth
            inspector: card.sliders
        }
    }
}
