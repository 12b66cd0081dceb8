pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// The pause menu and, once the match is over, its result.
Sheet {
    id: sheet

    required property DuelGame game

    objectName: "matchSheet"
    title: game.finished ? game.verdict : qsTr("Paused")

    Column {
        visible: sheet.game.finished
        spacing: Theme.px(7)
        bottomPadding: Theme.px(8)

        Repeater {
            model: sheet.game.results

            Row {
                id: result

                required property string name
                required property color ink
                required property string fate
                required property int dealt

                Words {
                    width: Theme.px(96)
                    text: result.name
                    size: 16
                    color: result.ink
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

    Choice {
        objectName: "opponents"
        label: qsTr("Opponents")
        labelWidth: Theme.px(92)
        options: ["1", "2", "3"]
        current: Shell.opponents - 1
        onChosen: index => Shell.opponents = index + 1
    }

    Choice {
        label: qsTr("Skill")
        labelWidth: Theme.px(92)
        options: [qsTr("Rookie"), qsTr("Pilot"), qsTr("Ace")]
        current: Shell.skill
        onChosen: index => Shell.skill = index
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
            text: sheet.game.finished ? qsTr("Rematch") : qsTr("Start again")
            size: 16
            primary: sheet.game.finished
            onClicked: {
                sheet.game.rematch(Shell.opponents, Shell.skill);
                sheet.dismissed();
            }
        }

        Pill {
            objectName: "newArena"
            text: qsTr("New arena")
            size: 16
            onClicked: {
                sheet.game.start(Shell.opponents, Shell.skill);
                sheet.dismissed();
            }
        }
    }
}
