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

        QuietButton {
            objectName: "arena/pause"
            inset: 8
            text: qsTr("Menu")
            symbol: "list"
            key: "P"
            onClicked: panel.input.sheet = ArenaInput.Menu
        }

        IconButton {
            objectName: "arena/shots"
            visible: ladder.visible
            text: qsTr("Trick shots")
            symbol: "bullseye"
            onClicked: panel.input.sheet = ArenaInput.Shots
        }

        IconButton {
            id: ladder

            objectName: "arena/ladder"
            visible: !panel.duels.lobby.inRoom && (panel.duels.training || !panel.game.canReview || panel.game.finished)
            text: qsTr("Ladder")
            symbol: "ladder"
            onClicked: panel.input.sheet = ArenaInput.Ladder
        }

        IconButton {
            objectName: "arena/tilt"
            visible: Preferences.has3d
            text: qsTr("3D")
            symbol: "box"
            key: "V"
            selected: panel.duels.stage.tilted
            onClicked: panel.duels.stage.tilted = !panel.duels.stage.tilted
        }

        IconButton {
            text: qsTr("Help")
            symbol: "question-circle"
            key: "?"
            onClicked: panel.input.sheet = ArenaInput.Help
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
        visible: !panel.duels.training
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
        visible: panel.game.planner.active && !panel.duels.firstFlight
        planner: panel.game.planner
    }

    StoryPanel {
        width: panel.innerWidth
        visible: panel.game.storyTurn > 0 && !panel.duels.firstFlight
        game: panel.game
    }
}
