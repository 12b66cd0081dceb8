import QtQuick
import Fanlight

// A panel over a dimmed page, which it keeps the pointer from.
Rectangle {
    id: sheet

    property string title: ""
    default property alias content: column.data

    signal dismissed

    color: "#a0050608"

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onClicked: sheet.dismissed()
        onWheel: wheel => wheel.accepted = true
    }

    Rectangle {
        anchors.centerIn: parent
        width: column.width + Theme.px(64)
        height: column.height + Theme.px(56)
        radius: Theme.px(14)
        color: Theme.card
        border.color: Theme.rule

        MouseArea {
            anchors.fill: parent
        }

        Column {
            id: column

            anchors.centerIn: parent
            spacing: Theme.px(16)

            Words {
                text: sheet.title
                size: 30
                font.family: Theme.display
            }
        }
    }
}
