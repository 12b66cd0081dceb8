import QtQuick
import Fanlight.Kit

// A panel over a dimmed page. On a phone it rises from the bottom.
Modal {
    id: sheet

    property string title: ""
    property string closeName: "sheet/close"
    default property alias content: column.data
    // The widest that its content may be.
    readonly property real room: width - 2 * scroller.inset - (Theme.compact ? 0 : Theme.px(36))

    Accessible.role: Accessible.Dialog
    Accessible.name: title

    ScrollColumn {
        id: scroller

        x: Math.round((sheet.width - width) / 2)
        y: Theme.compact ? sheet.height - height : Math.round((sheet.height - height) / 2)
        width: Math.max(column.width + 2 * inset, Theme.compact ? sheet.width : 0)
        height: Math.min(implicitHeight, (sheet.height - Theme.px(16)) / scale)
        // Large text can make it wider than the window.
        scale: Math.min(1, sheet.width / width)
        transformOrigin: Theme.compact ? Item.Bottom : Item.Center
        radius: Theme.px(14)
        color: Theme.card
        border.color: Theme.rule
        inset: Theme.px(Theme.tiny ? 8 : Theme.compact ? 16 : 24)
        solid: true

        Stack {
            id: column

            spacing: Theme.px(14)

            Title {
                width: Math.min(implicitWidth, sheet.room)
                rightPadding: close.width + Theme.px(8)
                text: sheet.title
                size: 24
                wrapMode: Text.Wrap
            }
        }
    }

    IconButton {
        id: close

        objectName: sheet.closeName
        x: scroller.x + (mirrored ? 0 : scroller.width - width) + (mirrored ? 1 : -1) * (scroller.inset - Theme.px(4) + scroller.width * (1 - scroller.scale) / 2)
        y: scroller.y + scroller.height * (1 - scroller.scale) * (Theme.compact ? 1 : 0.5) + scroller.inset - Theme.px(3) - scroller.position
        visible: y >= scroller.y
        text: qsTr("Close")
        symbol: "x-lg"
        onClicked: sheet.dismissed()
    }
}
