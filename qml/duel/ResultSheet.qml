pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// How a match ended.
Sheet {
    id: sheet

    required property Duels duels
    required property ArenaInput input
    readonly property bool canStart: !duels.lobby.inRoom || duels.lobby.hosting
    readonly property real lineWidth: Math.min(Theme.px(560), room)

    objectName: "resultSheet"
    title: duels.game.verdict
    onDismissed: input.sheet = ArenaInput.NoSheet

    Paragraph {
        objectName: "result/contest"
        width: sheet.lineWidth
        visible: text !== ""
        text: sheet.duels.contest
        size: 18
        color: Theme.accent
    }

    ScopedRepeater {
        model: sheet.duels.game.results

        Row {
            id: result

            required property int index
            required property string name
            required property color ink
            required property string fate
            required property int dealt
            required property real share

            spacing: Theme.px(12)

            ShipIcon {
                width: Theme.px(44)
                height: width
                ink: result.ink
            }

            Stack {
                width: sheet.lineWidth - Theme.px(56)
                spacing: Theme.px(3)

                Row {
                    Heading {
                        width: sheet.lineWidth - Theme.px(56) - dealing.width
                        text: result.name
                        size: 19
                        color: result.ink
                        elide: Text.ElideRight
                    }

                    PlainText {
                        id: dealing

                        text: qsTr("dealt %L1").arg(result.dealt)
                        size: 16
                    }
                }

                Meter {
                    width: parent.width
                    height: Theme.px(4)
                    share: result.share
                    ink: result.ink
                }

                Paragraph {
                    objectName: "result/fate/" + result.index
                    width: parent.width
                    text: result.fate
                    size: 15
                }
            }
        }
    }

    Flow {
        width: sheet.lineWidth
        spacing: Theme.px(8)

        PrimaryButton {
            objectName: "result/next"
            visible: sheet.canStart
            text: sheet.duels.nextMatch
            size: 16
            onClicked: sheet.duels.playOn()
        }

        TextButton {
            objectName: "result/why"
            text: qsTr("Why was I hit?")
            key: "W"
            size: 16
            onClicked: sheet.input.explainResult()
        }

        TextButton {
            objectName: "result/save"
            text: qsTr("Save replay…")
            size: 16
            onClicked: sheet.duels.saveReplay()
        }

        TextButton {
            objectName: "result/menu"
            text: sheet.canStart ? qsTr("New match…") : qsTr("Menu")
            size: 16
            onClicked: sheet.input.sheet = ArenaInput.Menu
        }
    }

    PlainText {
        visible: !sheet.canStart
        text: qsTr("The host can start the next match.")
        color: Theme.prose
    }
}
