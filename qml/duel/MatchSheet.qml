import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// The pause menu, where the next match is chosen too.
Sheet {
    id: sheet

    required property Duels duels
    required property DuelGame game
    readonly property bool canStart: !sheet.duels.lobby.inRoom || (sheet.duels.lobby.hosting && game.finished)

    signal wanted(sheet: int)

    objectName: "matchSheet"
    title: game.canPause && !game.finished ? qsTr("Paused") : qsTr("Menu")

    MatchChoices {
        visible: sheet.canStart
        duels: sheet.duels
    }

    QualityChoice {
        labelWidth: Theme.px(92)
    }

    ButtonFlow {
        width: Math.min(sheet.room, Theme.px(440))
        topPadding: Theme.px(10)

        PrimaryButton {
            visible: !sheet.game.finished
            text: qsTr("Resume")
            key: "P"
            size: 16
            onClicked: sheet.dismissed()
        }

        TextButton {
            objectName: "rematch"
            visible: sheet.canStart
            text: sheet.game.finished ? qsTr("Rematch") : qsTr("Start again")
            size: 16
            onClicked: sheet.duels.rematch()
        }

        TextButton {
            objectName: "newArena"
            visible: sheet.canStart
            text: qsTr("New match")
            size: 16
            primary: sheet.game.finished
            onClicked: sheet.duels.start()
        }

        PlainText {
            visible: sheet.game.finished && !sheet.canStart
            text: qsTr("The host can start a rematch.")
            color: Theme.prose
        }
    }

    ButtonFlow {
        width: Math.min(sheet.room, Theme.px(400))

        TextButton {
            objectName: "menu/friends"
            text: sheet.duels.lobby.inRoom ? qsTr("The room") : qsTr("Network play")
            onClicked: sheet.wanted(ArenaInput.Friends)
        }

        TextButton {
            objectName: "menu/train"
            visible: !sheet.duels.lobby.inRoom
            text: qsTr("First flight")
            onClicked: sheet.duels.train()
        }

        TextButton {
            objectName: "menu/shots"
            visible: !sheet.duels.lobby.inRoom
            text: qsTr("Trick shots")
            onClicked: sheet.wanted(ArenaInput.Shots)
        }

        TextButton {
            objectName: "menu/ladder"
            visible: !sheet.duels.lobby.inRoom
            text: qsTr("Ladder")
            onClicked: sheet.wanted(ArenaInput.Ladder)
        }

        TextButton {
            objectName: "menu/replays"
            visible: !sheet.duels.lobby.inRoom
            text: qsTr("Replays")
            onClicked: sheet.wanted(ArenaInput.Replays)
        }

        TextButton {
            objectName: "menu/save"
            visible: sheet.game.canReview && !sheet.duels.training
            text: qsTr("Save replay…")
            onClicked: sheet.duels.saveReplay()
        }
    }
}
