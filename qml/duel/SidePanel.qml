pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Beside the arena: how everyone stands, the aim, and what has just happened.
ScrollColumn {
    id: panel

    required property Services services
    required property Duels duels
    required property ArenaInput input
    readonly property DuelGame game: duels.game

    color: Theme.card
    inset: Theme.px(10)
    spacing: Theme.px(12)

    Flow {
        width: panel.innerWidth
        spacing: Theme.px(4)

        TextButton {
            objectName: "arena/pause"
            inset: 9
            text: qsTr("Menu")
            key: "P"
            onClicked: panel.input.sheet = ArenaInput.Menu
        }

        TextButton {
            inset: 9
            text: qsTr("Help")
            key: "?"
            onClicked: panel.input.sheet = ArenaInput.Help
        }

        TextButton {
            objectName: "arena/tilt"
            visible: Preferences.has3d
            inset: 9
            text: qsTr("3D")
            key: "V"
            selected: panel.duels.stage.tilted
            onClicked: panel.duels.stage.tilted = !panel.duels.stage.tilted
        }

        TextButton {
            objectName: "arena/shots"
            visible: ladder.visible
            inset: 9
            text: qsTr("Trick shots")
            onClicked: panel.input.sheet = ArenaInput.Shots
        }

        TextButton {
            id: ladder

            objectName: "arena/ladder"
            visible: !panel.duels.lobby.inRoom && (panel.duels.training || !panel.game.canReview || panel.game.finished)
            inset: 9
            text: qsTr("Ladder")
            onClicked: panel.input.sheet = ArenaInput.Ladder
        }
    }

    Offer {
        objectName: "rejoin"
        width: panel.innerWidth
        visible: panel.duels.lobby.canRejoin
        text: qsTr("You dropped out of a network match. Your seat is kept while it lasts.")
        action: qsTr("Rejoin")
        onTaken: panel.duels.lobby.rejoin()
        onDeclined: panel.duels.lobby.leaveForGood()
    }

    Offer {
        objectName: "briefing"
        width: panel.innerWidth
        visible: panel.duels.newcomer && !panel.duels.training && !panel.game.canReview && !panel.duels.lobby.inRoom
        text: qsTr("New here? Five short turns teach you to steer, fire, bank and fan.")
        action: qsTr("First flight")
        onTaken: panel.duels.train()
        onDeclined: panel.duels.declineTraining()
    }

    Briefing {
        width: panel.innerWidth
        visible: panel.duels.training
        services: panel.services
        duels: panel.duels
    }

    Paragraph {
        objectName: "contest"
        width: panel.innerWidth
        visible: text !== ""
        text: panel.duels.contest
        color: Theme.accent
    }

    Stack {
        visible: !panel.duels.training || panel.duels.practice.chapter === 0
        spacing: Theme.px(5)

        ScopedRepeater {
            model: panel.duels.stage.ships

            PilotCard {
                width: panel.innerWidth
            }
        }
    }

    AimControls {
        width: panel.innerWidth
        visible: panel.game.planner.active
        planner: panel.game.planner
    }

    StoryPanel {
        width: panel.innerWidth
        visible: panel.game.storyTurn > 0
        game: panel.game
    }
}
