import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// How the room's phones and laptops join the class.
Grid {
    id: card

    required property LiveClass live
    property real side: Theme.px(150)

    columns: width > side + Theme.px(200) ? 2 : 1
    spacing: Theme.px(10)

    QrCode {
        objectName: "room/qr"
        width: card.side
        height: card.side
        text: card.live.link
        Accessible.role: Accessible.Graphic
        Accessible.name: card.live.link
    }

    Stack {
        width: card.columns === 2 ? card.width - card.side - card.spacing : card.width

        Caption {
            text: qsTr("Scan this, or press Join a class at")
        }

        Paragraph {
            objectName: "room/address"
            width: parent.width
            text: card.live.address
            size: 15
            wrapMode: Text.WrapAnywhere
            color: Theme.text
            font.family: Theme.mono
        }

        Row {
            spacing: Theme.px(8)

            Label {
                height: code.height
                text: qsTr("Code")
                size: 13
            }

            PlainText {
                id: code

                objectName: "room/code"
                text: card.live.code
                size: 22
                color: Theme.accent
                font.family: Theme.mono
            }
        }

        ProblemText {
            objectName: "room/problem"
            width: parent.width
            text: card.live.problem
            size: 13
        }

        ButtonFlow {
            width: parent.width

            ToolButton {
                objectName: "room/copy"
                enabled: card.live.link !== ""
                quiet: true
                inset: 4
                text: qsTr("Copy the link")
                onClicked: card.live.copyLink()
            }

            ToolButton {
                objectName: "room/nextAddress"
                visible: card.live.hasOtherAddresses
                quiet: true
                inset: 4
                text: qsTr("Try another address")
                onClicked: card.live.showNextAddress()
            }
        }
    }
}
