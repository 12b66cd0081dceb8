import Fanlight.Duel
import Fanlight.Kit

// Who flies in the next match, and by what rules.
Stack {
    id: choices

    required property Duels duels
    readonly property int people: choices.duels.lobby.inRoom ? choices.duels.lobby.peopleHere : choices.duels.options.people
    readonly property list<int> clocks: [15, 25, 45, 90, 0]

    component Setting: Choice {
        labelWidth: Theme.px(92)
    }

    spacing: Theme.px(8)

    Setting {
        objectName: "people"
        visible: !choices.duels.lobby.inRoom
        label: qsTr("People here")
        options: Theme.numerals(1, 4)
        current: choices.duels.options.people - 1
        onChosen: index => choices.duels.options.people = index + 1
    }

    Setting {
        id: bots

        readonly property int fewest: choices.people > 1 ? 0 : 1

        objectName: "opponents"
        label: qsTr("Bots")
        options: Theme.numerals(fewest, 4 - Math.max(1, choices.people)).map((numeral, index) => index + fewest > 0 ? numeral : qsTr("None"))
        current: Math.max(0, Math.min(options.length - 1, choices.duels.options.opponents - fewest))
        onChosen: index => choices.duels.options.opponents = index + bots.fewest
    }

    Setting {
        objectName: "skill"
        label: qsTr("Skill")
        options: [qsTr("Rookie"), qsTr("Pilot"), qsTr("Ace")]
        current: choices.duels.options.skill
        onChosen: index => choices.duels.options.skill = index
    }

    Setting {
        objectName: "arenaKind"
        label: qsTr("Arena")
        options: Array.from(choices.duels.options.arenas)
        current: choices.duels.options.arena
        onChosen: index => choices.duels.options.arena = index
    }

    Setting {
        objectName: "charged"
        label: qsTr("Lasers start")
        options: [qsTr("Charged"), qsTr("Low")]
        current: choices.duels.options.charged ? 0 : 1
        onChosen: index => choices.duels.options.charged = index === 0
    }

    Setting {
        objectName: "series"
        label: qsTr("Play")
        options: [qsTr("One match"), qsTr("Best of three")]
        current: choices.duels.options.series ? 1 : 0
        onChosen: index => choices.duels.options.series = index === 1
    }

    Setting {
        objectName: "seconds"
        visible: choices.people > 1 || choices.duels.lobby.inRoom
        label: qsTr("Clock")
        options: Array.from(choices.clocks, seconds => seconds > 0 ? qsTr("%L1 s").arg(seconds) : qsTr("Off"))
        current: Array.from(choices.clocks).indexOf(choices.duels.options.clock)
        onChosen: index => choices.duels.options.clock = choices.clocks[index]
    }
}
