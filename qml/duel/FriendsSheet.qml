import QtQuick
import QtQuick.Layouts
import Fanlight.Duel
import Fanlight.Kit

// Hosting and joining, and then the room.
Sheet {
    id: sheet

    required property Duels duels
    readonly property Lobby lobby: sheet.duels.lobby
    readonly property real lineWidth: Math.min(Theme.px(440), room)

    signal replaysWanted

    objectName: "friendsSheet"
    title: !lobby.inRoom ? qsTr("Network play") : lobby.hosting ? qsTr("Your room") : qsTr("The room")

    ProblemText {
        objectName: "lobby/problem"
        width: sheet.lineWidth
        text: sheet.lobby.problem
    }

    PrimaryButton {
        objectName: "lobby/rejoin"
        visible: sheet.lobby.canRejoin
        text: qsTr("Rejoin the match")
        onClicked: sheet.lobby.rejoin()
    }

    Stack {
        visible: !sheet.lobby.inRoom
        spacing: Theme.px(10)

        Paragraph {
            width: sheet.lineWidth
            text: Abilities.hostsMatches ? qsTr("One computer hosts, and up to three join it. To share one computer instead, set “People here” in the menu.") : qsTr("A computer with the desktop program hosts, and up to three join it. To share this device instead, set “People here” in the menu.")
        }

        TextBox {
            fieldName: "lobby/name"
            width: sheet.lineWidth
            label: qsTr("Your name")
            text: sheet.lobby.name
            onEdited: typed => sheet.lobby.name = typed
        }

        Row {
            visible: Abilities.hostsMatches
            spacing: Theme.px(8)

            PrimaryButton {
                objectName: "lobby/host"
                text: qsTr("Host a match")
                onClicked: sheet.lobby.host()
            }

            TextButton {
                objectName: "lobby/again"
                text: qsTr("Host an unfinished one")
                onClicked: sheet.replaysWanted()
            }
        }

        PlainText {
            topPadding: Theme.px(8)
            text: Abilities.hostsMatches ? qsTr("Or join, with what the host's screen shows:") : qsTr("Join with what the host's screen shows:")
            color: Theme.prose
        }

        RowLayout {
            width: sheet.lineWidth
            spacing: Theme.px(8)

            TextBox {
                fieldName: "lobby/address"
                Layout.fillWidth: true
                label: qsTr("Address")
                text: sheet.lobby.address
                onEdited: typed => sheet.lobby.address = typed
                onAccepted: code.takeFocus()
            }

            TextBox {
                id: code

                fieldName: "lobby/code"
                Layout.preferredWidth: Theme.px(110)
                label: qsTr("Room code")
                text: sheet.lobby.code
                onEdited: typed => sheet.lobby.code = typed
                onAccepted: sheet.lobby.join()
            }

            PrimaryButton {
                objectName: "lobby/join"
                text: qsTr("Join")
                onClicked: sheet.lobby.join()
            }
        }
    }

    WaitingRoom {
        width: sheet.lineWidth
        visible: sheet.lobby.inRoom
        duels: sheet.duels
    }

    Row {
        spacing: Theme.px(8)

        PrimaryButton {
            objectName: "lobby/start"
            visible: sheet.lobby.hosting && !sheet.lobby.playing
            text: sheet.lobby.resuming ? qsTr("Carry on") : qsTr("Start")
            onClicked: sheet.duels.start()
        }

        TextButton {
            objectName: "lobby/leave"
            visible: sheet.lobby.inRoom
            text: sheet.lobby.hosting ? qsTr("Close the room") : qsTr("Leave")
            onClicked: sheet.lobby.leaveForGood()
        }

        TextButton {
            objectName: "lobby/close"
            visible: !sheet.lobby.inRoom || sheet.lobby.playing
            text: qsTr("Back")
            onClicked: sheet.dismissed()
        }
    }
}
