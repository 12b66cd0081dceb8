pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// What to tell the others, and who has come.
Stack {
    id: room

    required property Duels duels
    readonly property Lobby lobby: room.duels.lobby

    component Fact: Stack {
        id: fact

        property string label
        property string value

        Label {
            text: fact.label
        }

        PlainText {
            text: fact.value
            size: 24
            color: Theme.accent
            font.family: Theme.mono
        }
    }

    spacing: Theme.px(14)

    Flow {
        width: room.width
        visible: room.lobby.hosting
        spacing: Theme.px(28)

        Fact {
            label: qsTr("Address")
            value: room.lobby.ownAddresses
        }

        Fact {
            label: qsTr("Room code")
            value: room.lobby.code
        }
    }

    Stack {
        spacing: Theme.px(5)

        ScopedRepeater {
            model: room.lobby.seats

            Heading {
                required property int index
                required property string name
                required property color ink
                required property bool present

                objectName: "seat/" + index
                text: present ? name : qsTr("%1 (offline)").arg(name)
                size: 17
                color: ink
            }
        }
    }

    PlainText {
        visible: !room.lobby.hosting && !room.lobby.playing
        text: room.lobby.peopleHere > 0 ? qsTr("Waiting for the host to start.") : qsTr("Connecting…")
        color: Theme.prose
    }

    MatchChoices {
        visible: room.lobby.hosting && !room.lobby.playing && !room.lobby.resuming
        duels: room.duels
    }
}
