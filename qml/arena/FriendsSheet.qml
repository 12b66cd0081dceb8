pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// Hosting and joining, and then the room.
Sheet {
    id: sheet

    readonly property Lobby lobby: Duels.lobby
    readonly property real lineWidth: Math.min(Theme.px(440), room)

    signal replaysWanted

    objectName: "friendsSheet"
    title: !lobby.inRoom ? qsTr("Network play") : lobby.hosting ? qsTr("Your room") : qsTr("The room")

    Words {
        objectName: "lobby/problem"
        width: sheet.lineWidth
        visible: text !== ""
        text: sheet.lobby.problem
        color: Theme.warning
        wrapMode: Text.Wrap
    }

    Column {
        visible: !sheet.lobby.inRoom
        spacing: Theme.px(10)

        Words {
            width: sheet.lineWidth
            text: qsTr("One computer hosts, and up to three join it. To share one computer instead, set “People here” in the menu.")
            color: Theme.prose
            wrapMode: Text.Wrap
        }

        TextBox {
            fieldName: "lobby/name"
            width: sheet.lineWidth
            oneLine: true
            label: qsTr("Your name")
            placeholder: label
            text: sheet.lobby.name
            onEdited: typed => sheet.lobby.name = typed
        }

        Row {
            spacing: Theme.px(8)

            Pill {
                objectName: "lobby/host"
                text: qsTr("Host a match")
                primary: true
                onClicked: sheet.lobby.host()
            }

            Pill {
                objectName: "lobby/again"
                text: qsTr("Host an unfinished one")
                onClicked: sheet.replaysWanted()
            }
        }

        Words {
            topPadding: Theme.px(8)
            text: qsTr("Or join, with what the host's screen shows:")
            color: Theme.prose
        }

        Row {
            spacing: Theme.px(8)

            TextBox {
                fieldName: "lobby/address"
                width: sheet.lineWidth - code.width - join.width - Theme.px(16)
                oneLine: true
                label: qsTr("Address")
                placeholder: label
                text: sheet.lobby.address
                onEdited: typed => sheet.lobby.address = typed
                onAccepted: code.takeFocus()
            }

            TextBox {
                id: code

                fieldName: "lobby/code"
                width: Theme.px(110)
                oneLine: true
                label: qsTr("Room code")
                placeholder: label
                text: sheet.lobby.code
                onEdited: typed => sheet.lobby.code = typed
                onAccepted: sheet.lobby.join()
            }

            Pill {
                id: join

                objectName: "lobby/join"
                text: qsTr("Join")
                primary: true
                onClicked: sheet.lobby.join()
            }
        }
    }

    WaitingRoom {
        width: sheet.lineWidth
        visible: sheet.lobby.inRoom
    }

    Row {
        spacing: Theme.px(8)

        Pill {
            objectName: "lobby/start"
            visible: sheet.lobby.hosting && !sheet.lobby.playing
            text: sheet.lobby.resuming ? qsTr("Carry on") : qsTr("Start")
            primary: true
            onClicked: Duels.start()
        }

        Pill {
            objectName: "lobby/leave"
            visible: sheet.lobby.inRoom
            text: sheet.lobby.hosting ? qsTr("Close the room") : qsTr("Leave")
            onClicked: sheet.lobby.leave()
        }

        Pill {
            objectName: "lobby/close"
            visible: !sheet.lobby.inRoom || sheet.lobby.playing
            text: qsTr("Back")
            onClicked: sheet.dismissed()
        }
    }
}
