pragma ComponentBehavior: Bound
import Fanlight.Duel
import Fanlight.Kit

Sheet {
    id: sheet

    required property Duels duels
    readonly property real lineWidth: Math.min(Theme.px(480), room)

    title: qsTr("The ladder")

    Paragraph {
        width: sheet.lineWidth
        text: qsTr("Win a rung to open the next.")
        size: 16
    }

    Stack {
        spacing: Theme.px(5)

        ScopedRepeater {
            model: sheet.duels.rungs

            ListRow {
                required property int index
                required property string words
                required property bool won
                required property bool open

                objectName: "rung/" + index
                width: sheet.lineWidth
                height: Math.max(implicitHeight, Theme.px(38))
                mark: Theme.numeral(index + 1)
                text: words
                detail: won ? qsTr("Won") : ""
                filled: true
                selected: open && !won
                enabled: open
                opacity: open ? 1 : 0.45
                onClicked: sheet.duels.climb(index)
            }
        }
    }
}
