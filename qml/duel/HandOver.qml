import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Between two people's plans at one computer. No course is on the screen meanwhile.
Rectangle {
    id: card

    required property Duels duels

    width: lines.width + Theme.px(56)
    height: lines.height + Theme.px(44)
    radius: Theme.px(14)
    color: Theme.card
    border.color: card.duels.game.pilotInk

    Stack {
        id: lines

        anchors.centerIn: parent
        spacing: Theme.px(12)

        Title {
            objectName: "handOver/name"
            text: qsTr("%1 plans next").arg(card.duels.game.nextPilot)
            size: 28
            color: card.duels.game.pilotInk
        }

        PlainText {
            text: qsTr("Everyone else, look away.")
            size: 16
        }

        PrimaryButton {
            objectName: "handOver/ready"
            text: qsTr("I am ready")
            key: qsTr("Enter")
            size: 16
            onClicked: card.duels.game.takeControls()
        }
    }
}
