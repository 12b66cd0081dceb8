import QtQuick
import Fanlight
import Fanlight.Models

// Between two people's plans at one computer. No course is on the screen meanwhile.
Rectangle {
    width: lines.width + Theme.px(56)
    height: lines.height + Theme.px(44)
    radius: Theme.px(14)
    color: Theme.card
    border.color: Duels.game.pilotInk

    Column {
        id: lines

        anchors.centerIn: parent
        spacing: Theme.px(12)

        Words {
            objectName: "handOver/name"
            text: qsTr("%1 plans next").arg(Duels.game.nextPilot)
            size: 28
            color: Duels.game.pilotInk
            font.family: Theme.display
        }

        Words {
            text: qsTr("Everyone else, look away.")
            size: 16
        }

        Pill {
            objectName: "handOver/ready"
            text: qsTr("I am ready")
            key: qsTr("Enter")
            size: 16
            primary: true
            onClicked: Duels.game.takeControls()
        }
    }
}
