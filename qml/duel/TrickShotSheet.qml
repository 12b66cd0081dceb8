pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

Sheet {
    id: sheet

    required property Duels duels
    readonly property int columns: Math.max(1, Math.min(4, Math.floor(room / Theme.px(236))))

    title: qsTr("Trick shots")

    Paragraph {
        width: grid.width
        text: qsTr("Each is one shot, about one law of light. The more damage it does, the better the medal. Stray bounces off the walls do not count, and any damage to you comes off.")
        size: 16
    }

    Grid {
        id: grid

        columns: sheet.columns
        spacing: Theme.px(6)

        ScopedRepeater {
            model: sheet.duels.trickShots.rows

            ListRow {
                id: shot

                required property int index
                required property string name
                required property int medal
                required property string medalName

                objectName: "shot/" + index
                width: sheet.columns > 1 ? Theme.px(230) : sheet.room
                height: Theme.px(52)
                mark: Theme.numeral(index + 1)
                text: name
                rightPadding: Theme.px(36)
                Accessible.description: medalName
                filled: true
                onClicked: sheet.duels.tryTrickShot(index)

                Medal {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.px(8)
                    anchors.verticalCenter: parent.verticalCenter
                    rank: shot.medal
                    size: 28
                }
            }
        }
    }
}
