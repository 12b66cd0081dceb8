import QtQuick
import QtQuick.Templates as T
import Fanlight
import Fanlight.Models

T.AbstractButton {
    id: tile

    required property int number
    required property string title
    required property string summary

    objectName: "home/" + number
    height: Theme.px(width < Theme.px(230) ? 112 : 90)
    padding: Theme.px(12)
    hoverEnabled: true
    Accessible.name: title
    onClicked: Shell.page = String(number)

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    background: Rectangle {
        radius: Theme.px(10)
        color: tile.hovered ? Theme.raised : Theme.card
        border.width: tile.visualFocus ? Theme.px(2) : 0
        border.color: Theme.text
    }

    Column {
        x: tile.padding
        y: tile.padding
        spacing: Theme.px(5)

        Row {
            spacing: Theme.px(8)

            Words {
                id: numeral

                text: tile.number
                size: 15
                color: Theme.accent
                font.weight: Font.DemiBold
            }

            Words {
                width: tile.availableWidth - numeral.width - parent.spacing
                text: tile.title
                size: 15
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
            }
        }

        Words {
            width: tile.availableWidth
            text: tile.summary
            color: Theme.muted
            wrapMode: Text.Wrap
        }
    }
}
