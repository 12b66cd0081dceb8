import QtQuick
import Fanlight.Kit

// A card's ground, with a hole where something opaque lies. With no GPU, each hidden pixel costs time.
Rectangle {
    id: ground

    required property Item hole

    component Strip: Rectangle {
        z: -1
        color: Theme.card
    }

    radius: Theme.px(14)
    color: "transparent"
    border.color: Theme.edge

    Strip {
        width: ground.width
        height: ground.hole.y + 2 * radius
        radius: ground.radius
    }

    Strip {
        y: ground.hole.y + ground.hole.height - 2 * radius
        width: ground.width
        height: ground.height - y
        radius: ground.radius
    }

    Strip {
        y: ground.radius
        width: ground.hole.x
        height: ground.height - 2 * y
    }

    Strip {
        x: ground.hole.x + ground.hole.width
        y: ground.radius
        width: ground.width - x
        height: ground.height - 2 * y
    }
}
