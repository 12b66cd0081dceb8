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
        visible: sheet.lobby.canRejoin && !sheet.lobby.invited
        text: qsTr("Rejoin the match")
        onClicked: sheet.lobby.rejoin()
    }

    Stack {
        visible: !sheet.lobby.inRoom
        spacing: Theme.px(10)

        Paragraph {
            width: sheet.lineWidth
            text: sheet.lobby.invited ? qsTr("You are invited to a duel. Type your name to join it, or just watch.") : qsTr("One of you opens a room, and up to three others join it. To share one device instead, set “People here” in the menu.")
        }

        TextBox {
            fieldName: "lobby/name"
            width: sheet.lineWidth
            label: qsTr("Your name")
            text: sheet.lobby.name
            onEdited: typed => sheet.lobby.name = typed
            onAccepted: {
                if (sheet.lobby.invited)
                    sheet.lobby.join();
            }
        }

        ButtonFlow {
            width: sheet.lineWidth
            visible: !sheet.lobby.invited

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
            visible: !sheet.lobby.invited
            text: qsTr("Or join, with what the host's screen shows:")
            color: Theme.prose
        }

        RowLayout {
            width: sheet.lineWidth
            visible: !sheet.lobby.invited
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
                Layout.preferredWidth: Theme.px(120)
                label: qsTr("Room code")
                text: sheet.lobby.code
                onEdited: typed => sheet.lobby.code = typed
                onAccepted: sheet.lobby.join()
            }
        }

        ButtonFlow {
            width: sheet.lineWidth

            PrimaryButton {
                objectName: "lobby/join"
                text: qsTr("Join")
                onClicked: sheet.lobby.join()
            }

            TextButton {
                objectName: "lobby/watch"
                text: qsTr("Watch")
                onClicked: sheet.lobby.join(true)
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
            text: sheet.lobby.serving ? qsTr("Close the room") : qsTr("Leave")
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
