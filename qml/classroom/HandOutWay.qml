import QtQuick
import Fanlight.Kit

// One way to hand a lesson out: its buttons, and beside them what it is for.
Grid {
    id: way

    property alias text: words.text
    default property alias buttons: flow.data

    columns: width > Theme.px(520) ? 2 : 1
    columnSpacing: Theme.px(14)
    rowSpacing: Theme.px(4)
    verticalItemAlignment: Grid.AlignVCenter

    children: [
        ButtonFlow {
            id: flow

            width: way.columns === 2 ? Theme.px(250) : way.width
        },
        Paragraph {
            id: words

            width: way.columns === 2 ? way.width - flow.width - way.columnSpacing : way.width
            size: 13
        }
    ]
}
