import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// A ship on the arena, with its name, its health and the damage it is taking.
Item {
    id: marker

    required property string name
    required property color ink
    required property real pixelX
    required property real pixelY
    required property real degrees
    required property int shield
    required property int hull
    required property int charge
    required property bool alive
    required property int damage
    required property rect label
    property real radius: 15
    property bool labelled: true
    // The 3D view draws the ship itself.
    property bool drawn: true

    x: pixelX
    y: pixelY

    // Keeps the ship readable in the brightest light.
    Rectangle {
        x: -width / 2
        y: -height / 2
        width: 2.3 * marker.radius
        height: width
        radius: width / 2
        visible: marker.alive && marker.drawn && marker.labelled
        color: Qt.alpha(Theme.page, 0.55)
        border.color: Qt.alpha(marker.ink, 0.6)
    }

    ShipIcon {
        // At twice the size, so that it stays sharp as it turns.
        width: 2 * Math.round(2.2 * marker.radius)
        height: width
        x: -width / 2
        y: -height / 2
        scale: 0.5
        rotation: marker.degrees
        visible: marker.alive && marker.drawn
        ink: marker.ink
    }

    Rectangle {
        x: marker.label.x - marker.x
        y: marker.label.y - marker.y
        width: marker.label.width
        height: marker.label.height
        radius: Theme.px(5)
        visible: marker.labelled && width > 0
        color: Qt.alpha(Theme.page, 0.75)

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.px(6)

            Heading {
                height: Theme.px(21)
                text: marker.charge >= 100 && marker.alive ? marker.name + " ◆" : marker.name
                color: marker.ink
                font.strikeout: !marker.alive
            }

            PlainText {
                height: Theme.px(21)
                visible: marker.damage > 0
                text: "−" + Theme.numeral(marker.damage)
                size: 17
                font.weight: Font.Bold
            }
        }

        Column {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.px(21)
            width: Theme.px(38)
            spacing: 1

            Meter {
                width: parent.width
                height: Theme.px(3)
                share: marker.shield / 100
                ink: Theme.shield
            }

            Meter {
                width: parent.width
                height: Theme.px(3)
                share: marker.hull / 100
            }
        }
    }
}
