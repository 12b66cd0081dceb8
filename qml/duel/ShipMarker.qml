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
    required property real damageFade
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

    Column {
        x: -width / 2
        y: marker.radius + Theme.px(5)
        width: Theme.px(38)
        spacing: 1
        visible: marker.alive && marker.labelled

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

        PlainText {
            anchors.horizontalCenter: parent.horizontalCenter
            text: marker.charge >= 100 ? marker.name + " ◆" : marker.name
            color: marker.ink
            font.weight: Font.DemiBold
            leftPadding: Theme.px(4)
            rightPadding: Theme.px(4)

            Rectangle {
                anchors.fill: parent
                z: -1
                radius: Theme.px(4)
                color: Qt.alpha(Theme.page, 0.65)
            }
        }
    }

    Rectangle {
        x: -width / 2
        y: -marker.radius - height - Theme.px(4 + 16 * (1 - marker.damageFade))
        width: amount.width + Theme.px(12)
        height: amount.height
        radius: Theme.px(6)
        visible: marker.labelled && marker.damage > 0
        opacity: marker.damageFade
        color: Qt.alpha(Theme.page, 0.8)

        PlainText {
            id: amount

            anchors.centerIn: parent
            text: "−" + Theme.numeral(marker.damage)
            size: 19
            color: marker.ink
            font.weight: Font.Bold
        }
    }
}
