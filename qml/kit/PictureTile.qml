import Fanlight.Kit

// A tile whose picture is a figure or a scene.
Tile {
    id: tile

    property var subject

    height: Math.round(0.52 * width) + Theme.px(42)
    size: 13
    lines: 2

    Thumbnail {
        x: Theme.px(6)
        y: x
        width: tile.width - 2 * x
        height: tile.pictureHeight - 2 * y
        subject: tile.subject
        unit: Theme.unit
    }
}
