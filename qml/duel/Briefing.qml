import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// The first flight's instructions, or the offer of it.
Rectangle {
    id: card

    required property Duels duels
    readonly property Tutorial tutorial: card.duels.tutorial
    readonly property bool flown: card.duels.drillFlown

    objectName: "briefing"
    height: Math.max(lines.height, buttons.height) + Theme.px(16)
    color: Theme.raised

    Stack {
        id: lines

        anchors.left: parent.left
        anchors.right: buttons.left
        anchors.margins: Theme.px(18)
        anchors.verticalCenter: parent.verticalCenter

        PlainText {
            visible: card.duels.training
            text: card.tutorial.title
            color: Theme.accent
            font.weight: Font.DemiBold
        }

        Paragraph {
            width: parent.width
            text: !card.duels.training ? qsTr("New here? Five short turns teach you to steer, fire, bank and fan.") : card.flown ? card.tutorial.outcome : card.tutorial.task
            size: 16
            color: card.flown && card.tutorial.passed ? Theme.success : Theme.text
        }
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.margins: Theme.px(14)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(6)

        TextButton {
            objectName: "briefing/next"
            visible: card.flown || !card.duels.training
            text: !card.duels.training ? qsTr("First flight") : !card.tutorial.passed ? qsTr("Try again") : card.tutorial.last ? qsTr("Fight a duel") : qsTr("Next")
            primary: true
            onClicked: card.duels.training ? card.duels.continueTraining() : card.duels.train()
        }

        TextButton {
            objectName: "briefing/leave"
            text: card.duels.training ? qsTr("Leave") : qsTr("No thanks")
            quiet: true
            onClicked: card.duels.training ? card.duels.start() : card.duels.declineTraining()
        }
    }
}
