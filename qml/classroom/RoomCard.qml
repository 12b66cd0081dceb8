import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// How the room's phones and laptops reach this computer.
Grid {
    id: card

    required property Vote vote
    property real side: Theme.px(150)

    columns: width > side + Theme.px(200) ? 2 : 1
    spacing: Theme.px(10)

    QrCode {
        objectName: "room/qr"
        width: card.side
        height: card.side
        text: card.vote.link
        Accessible.role: Accessible.Graphic
        Accessible.name: card.vote.link
    }

    Stack {
        width: card.columns === 2 ? card.width - card.side - card.spacing : card.width

        Caption {
            text: qsTr("Scan this, or open")
        }

        Paragraph {
            objectName: "room/address"
            width: parent.width
            text: card.vote.address
            size: 16
            color: Theme.text
            font.family: Theme.mono
        }

        Caption {
            text: card.vote.otherAddresses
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
                text: card.vote.code
                size: 22
                color: Theme.accent
                font.family: Theme.mono
            }
        }
    }
}
