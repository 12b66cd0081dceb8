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

        Heading {
            bottomPadding: Theme.px(10)
            visible: text !== ""
            text: view.panel.title
        }

        Grid {
            id: table

            columns: Math.max(1, view.panel.columns)

            ScopedRepeater {
                id: cells

                model: view.panel.cells

                PlainText {
                    required property string words
                    required property int index
                    readonly property bool heading: index < table.columns

                    width: Math.floor(column.width / table.columns)
                    height: Math.floor(heading ? Theme.px(40) : Math.min(Theme.px(30), (view.height - Theme.px(56)) * table.columns / (cells.count - table.columns)))
                    leftPadding: Theme.px(4)
                    text: words
                    color: heading ? Theme.muted : Theme.text
                    horizontalAlignment: Text.AlignRight
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 9
                }
            }
        }

        Label {
            visible: text !== ""
            topPadding: Theme.px(cells.count > 0 ? 10 : 0)
            text: view.panel.note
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
