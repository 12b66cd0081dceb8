pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// The pause menu and, once the match is over, its result.
Sheet {
    id: sheet

    required property Duels duels
    required property DuelGame game
    readonly property bool canStart: !sheet.duels.lobby.inRoom || (sheet.duels.lobby.hosting && game.finished)

    signal wanted(sheet: int)

    objectName: "matchSheet"
    title: game.finished ? game.verdict : game.canPause ? qsTr("Paused") : qsTr("Menu")

    Stack {
        visible: sheet.game.finished
        spacing: Theme.px(7)
        bottomPadding: Theme.px(8)

        ScopedRepeater {
            model: sheet.game.results

            Row {
                id: result

                required property string name
                required property color ink
                required property string fate
                required property int dealt

                PlainText {
                    width: Theme.px(150)
                    text: result.name
                    size: 16
                    color: result.ink
                    elide: Text.ElideRight
                    font.weight: Font.DemiBold
                }

                PlainText {
                    width: Theme.px(180)
                    text: result.fate
                    size: 16
                }

                PlainText {
                    text: qsTr("dealt %L1").arg(result.dealt)
                    size: 16
                    color: Theme.muted
                }
            }
        }
    }

    MatchChoices {
        visible: sheet.canStart
        duels: sheet.duels
    }

    QualityChoice {
        labelWidth: Theme.px(92)
    }

    Row {
        topPadding: Theme.px(10)
        spacing: Theme.px(8)

        TextButton {
            visible: !sheet.game.finished
            text: qsTr("Resume")
            key: "P"
            size: 16
            primary: true
            onClicked: sheet.dismissed()
        }

        TextButton {
            objectName: "rematch"
            visible: sheet.canStart
            text: sheet.game.finished ? qsTr("Rematch") : qsTr("Start again")
            size: 16
            primary: sheet.game.finished
            onClicked: sheet.duels.rematch()
        }

        TextButton {
            objectName: "newArena"
            visible: sheet.canStart
            text: qsTr("New arena")
            size: 16
            onClicked: sheet.duels.start()
        }

        PlainText {
            visible: sheet.game.finished && !sheet.canStart
            text: qsTr("The host can start a rematch.")
            color: Theme.prose
        }
    }

    Grid {
        columns: sheet.room > Theme.px(520) ? 4 : 2
        spacing: Theme.px(6)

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
