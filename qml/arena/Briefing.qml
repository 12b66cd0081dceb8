import QtQuick
import Fanlight
import Fanlight.Models

// The first flight's instructions, or the offer of it.
Rectangle {
    id: card

    readonly property Instructor instructor: Duels.instructor
    readonly property bool flown: Duels.training && instructor.outcome !== "" && !Duels.game.resolving

    function goOn(): void {
        if (!card.instructor.passed)
            card.instructor.retry();
        else if (card.instructor.last)
            Duels.start();
        else
            card.instructor.next();
    }

    objectName: "briefing"
    height: Math.max(lines.height, buttons.height) + Theme.px(16)
    color: Theme.raised

    Column {
        id: lines

        x: Theme.px(18)
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - 2 * x

        Words {
            visible: Duels.training
            text: card.instructor.title
            color: Theme.accent
            font.weight: Font.DemiBold
        }

        Words {
            width: parent.width
            text: !Duels.training ? qsTr("New here? Five short turns teach you to steer, fire, bank and fan.") : card.flown ? card.instructor.outcome : card.instructor.task
            size: 16
            color: card.flown && card.instructor.passed ? Theme.success : Theme.text
            wrapMode: Text.Wrap
        }
    }

    Row {
        id: buttons

        x: card.width - width - Theme.px(14)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(6)

        Pill {
            objectName: "briefing/next"
            visible: card.flown || !Duels.training
            text: !Duels.training ? qsTr("First flight") : !card.instructor.passed ? qsTr("Try again") : card.instructor.last ? qsTr("Fight a duel") : qsTr("Next")
            primary: true
            onClicked: Duels.training ? card.goOn() : Duels.train()
        }

        Pill {
            objectName: "briefing/leave"
            text: Duels.training ? qsTr("Leave") : qsTr("No thanks")
            quiet: true
            onClicked: Duels.training ? Duels.start() : Duels.declineTraining()
        }
    }
}
