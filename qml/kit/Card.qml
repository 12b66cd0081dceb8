import QtQuick
import Fanlight.Kit

// A rounded panel that is as tall as what it holds.
Rectangle {
    id: card

    property real inset: Theme.px(Theme.compact ? 12 : 16)
    property alias spacing: column.spacing
    readonly property real innerWidth: width - 2 * inset
    default property alias content: column.data

    implicitHeight: column.height + 2 * inset
    radius: Theme.px(12)
    color: Theme.card

    Stack {
        id: column

        x: card.inset
        y: card.inset
        width: card.innerWidth
        spacing: Theme.px(10)
    }
}
