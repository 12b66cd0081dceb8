pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// The pause menu and, once the match is over, its result.
Sheet {
    id: sheet

    required property DuelGame game
    readonly property bool canStart: !Duels.lobby.inRoom || (Duels.lobby.hosting && game.finished)

    signal wanted(sheet: string)

    objectName: "matchSheet"
    title: game.finished ? game.verdict : game.canPause ? qsTr("Paused") : qsTr("Menu")

    Column {
        visible: sheet.game.finished
        spacing: Theme.px(7)
        bottomPadding: Theme.px(8)

        Each {
            model: sheet.game.results

            Row {
                id: result

                required property string name
                required property color ink
                required property string fate
                required property int dealt

                Words {
                    width: Theme.px(150)
                    text: result.name
                    size: 16
                    color: result.ink
                    elide: Text.ElideRight
                    font.weight: Font.DemiBold
                }

                Words {
                    width: Theme.px(180)
                    text: result.fate
                    size: 16
                }

                Words {
                    text: qsTr("dealt %1").arg(result.dealt)
                    size: 16
                    color: Theme.muted
                }
            }
        }
    }

    MatchChoices {
        visible: sheet.canStart
    }

    QualityChoice {
        labelWidth: Theme.px(92)
    }

    Row {
        topPadding: Theme.px(10)
        spacing: Theme.px(8)

        Pill {
            visible: !sheet.game.finished
            text: qsTr("Resume")
            key: "P"
            size: 16
            primary: true
            onClicked: sheet.dismissed()
        }

        Pill {
            objectName: "rematch"
            visible: sheet.canStart
            text: sheet.game.finished ? qsTr("Rematch") : qsTr("Start again")
            size: 16
            primary: sheet.game.finished
            onClicked: Duels.rematch()
        }

        Pill {
            objectName: "newArena"
            visible: sheet.canStart
            text: qsTr("New arena")
            size: 16
            onClicked: Duels.start()
        }

        Words {
            visible: sheet.game.finished && !sheet.canStart
            text: qsTr("The host can start a rematch.")
            color: Theme.prose
        }
    }

    Grid {
        columns: sheet.room > Theme.px(520) ? 4 : 2
        spacing: Theme.px(6)

        Pill {
            objectName: "menu/friends"
            text: Duels.lobby.inRoom ? qsTr("The room") : qsTr("Network play")
            onClicked: sheet.wanted("friends")
        }

        Pill {
            objectName: "menu/train"
            visible: !Duels.lobby.inRoom
            text: qsTr("First flight")
            onClicked: Duels.train()
        }

        Pill {
            objectName: "menu/replays"
            visible: !Duels.lobby.inRoom
            text: qsTr("Replays")
            onClicked: sheet.wanted("replays")
        }

        Pill {
            objectName: "menu/save"
            visible: sheet.game.canReview && !Duels.training
            text: qsTr("Save replay…")
            onClicked: Duels.saveReplay()
        }
    }
}
