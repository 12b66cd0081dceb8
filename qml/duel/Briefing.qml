import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// What to do in a drill or a trick shot, and how it went.
Stack {
    id: card

    required property Services services
    required property Duels duels
    readonly property Practice practice: card.duels.practice
    readonly property bool flown: card.duels.drillFlown

    objectName: "briefing"
    spacing: Theme.px(6)

    Paragraph {
        width: card.width
        text: card.practice.title
        size: 15
        color: Theme.accent
        font.weight: Font.DemiBold
    }

    Medal {
        objectName: "briefing/medal"
        visible: card.flown && rank > 0
        rank: card.practice.medal
        size: 64
    }

    Paragraph {
        objectName: "briefing/text"
        announced: true
        width: card.width
        text: card.flown ? card.practice.outcome : card.practice.task
        size: card.duels.firstFlight ? 18 : 15
        color: card.flown && card.practice.passed ? Theme.success : Theme.text
    }

    Flow {
        width: card.width
        spacing: Theme.px(4)

        PrimaryButton {
            objectName: "briefing/next"
            // In the first flight, one button does everything.
            visible: card.flown && !card.duels.firstFlight
            text: !card.practice.passed ? qsTr("Try again") : card.practice.last ? qsTr("Fight a duel") : qsTr("Next")
            onClicked: card.duels.continueTraining()
        }

        TextButton {
            objectName: "briefing/again"
            visible: card.flown && card.practice.passed && card.practice.chapter > 0
            text: qsTr("Try again")
            onClicked: card.practice.retry()
        }

        TextButton {
            visible: card.flown && card.practice.chapter > 0
            text: card.services.chapterName(card.practice.chapter)
            onClicked: card.services.pageWanted(String(card.practice.chapter))
        }

        QuietButton {
            objectName: "briefing/leave"
            text: card.duels.firstFlight ? qsTr("Skip the lesson") : qsTr("Leave")
            onClicked: card.duels.start()
        }
    }
}
