pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// What to tell the others, and who has come.
Stack {
    id: waiting

    required property Duels duels
    readonly property Lobby lobby: waiting.duels.lobby

    component Fact: Stack {
        id: fact

        property string label
        property string value
        property real room

        Label {
            text: fact.label
        }

        PlainText {
            objectName: fact.objectName + "/value"
            width: Math.min(implicitWidth, fact.room)
            text: fact.value
            wrapMode: Text.WrapAnywhere
            size: 22
            color: Theme.accent
            font.family: Theme.mono
        }
    }

    spacing: Theme.px(14)

    Flow {
        width: waiting.width
        visible: waiting.lobby.peopleHere > 0
        spacing: Theme.px(28)

        Fact {
            objectName: "lobby/site"
            room: waiting.width
            label: qsTr("Address")
            value: waiting.lobby.ownAddresses
        }

        Fact {
            objectName: "lobby/roomCode"
            room: waiting.width
            label: qsTr("Room code")
            value: waiting.lobby.roomCode
        }
    }

    TextButton {
        objectName: "lobby/copy"
        visible: waiting.lobby.peopleHere > 0
        text: qsTr("Copy the room's link")
        symbol: "share"
        onClicked: waiting.lobby.copyLink()
    }

    Stack {
        spacing: Theme.px(5)

        ScopedRepeater {
            model: waiting.lobby.seats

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

    Label {
        objectName: "lobby/watchers"
        visible: waiting.lobby.watchers > 0
        text: qsTr("Watching: %L1").arg(waiting.lobby.watchers)
    }

    PlainText {
        visible: !waiting.lobby.hosting && !waiting.lobby.playing
        text: waiting.lobby.peopleHere + waiting.lobby.watchers > 0 ? qsTr("Waiting for the host to start.") : qsTr("Connecting…")
        color: Theme.prose
    }

    MatchChoices {
        visible: waiting.lobby.hosting && !waiting.lobby.playing && !waiting.lobby.resuming
        duels: waiting.duels
    }
}
