pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Item {
    id: view

    required property PanelModel panel

    clip: true

    Stack {
        id: column

        x: Theme.px(14)
        y: Theme.px(12)
        width: view.width - 2 * x

        PlainText {
            bottomPadding: Theme.px(10)
            text: view.panel.title
            font.weight: Font.DemiBold
        }

        PlainText {
            visible: text !== ""
            text: view.panel.note
            color: Theme.muted
        }

        ScopedRepeater {
            id: rows

            model: view.panel.bars

            Item {
                id: bar

                required property string name
                required property string amount
                required property real share
                required property color ink

                width: column.width
                height: Math.floor(Math.max(Theme.px(27), Math.min(Theme.px(48), (view.height - Theme.px(48)) / rows.count)))

                PlainText {
                    anchors.left: parent.left
                    text: bar.name
                    color: bar.ink
                }

                PlainText {
                    anchors.right: parent.right
                    text: bar.amount
                }

                Meter {
                    y: Theme.px(20)
                    width: parent.width
                    height: Math.min(Theme.px(9), bar.height - Theme.px(24))
                    share: bar.share
                    ink: bar.ink
                }
            }
        }
    }
}
