import QtQuick
import Fanlight
import Fanlight.Models

// Who flies in the next match.
Column {
    id: choices

    readonly property int people: Duels.lobby.inRoom ? Duels.lobby.peopleHere : Shell.people
    readonly property list<int> clocks: [15, 25, 45, 90]

    spacing: Theme.px(8)

    Choice {
        objectName: "people"
        visible: !Duels.lobby.inRoom
        label: qsTr("People here")
        labelWidth: Theme.px(92)
        options: ["1", "2", "3", "4"]
        current: Shell.people - 1
        onChosen: index => Shell.people = index + 1
    }

    Choice {
        id: bots

        readonly property int fewest: choices.people > 1 ? 0 : 1

        objectName: "opponents"
        label: qsTr("Bots")
        labelWidth: Theme.px(92)
        options: Array.of(qsTr("None"), "1", "2", "3").slice(fewest, 5 - Math.max(1, choices.people))
        current: Math.max(0, Math.min(options.length - 1, Shell.opponents - fewest))
        onChosen: index => Shell.opponents = index + bots.fewest
    }

    Choice {
        objectName: "skill"
        label: qsTr("Skill")
        labelWidth: Theme.px(92)
        options: [qsTr("Rookie"), qsTr("Pilot"), qsTr("Ace")]
        current: Shell.skill
        onChosen: index => Shell.skill = index
    }

    Choice {
        objectName: "seconds"
        visible: choices.people > 1 || Duels.lobby.inRoom
        label: qsTr("Clock")
        labelWidth: Theme.px(92)
        options: Array.from(choices.clocks, seconds => qsTr("%1 s").arg(seconds))
        current: Array.from(choices.clocks).indexOf(Shell.clock)
        onChosen: index => Shell.clock = choices.clocks[index]
    }
}
