pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// One line of a class list, in three columns.
Row {
    id: line

    required property string firstName
    required property string lastName
    required property string email
    property color ink: Theme.text

    ScopedRepeater {
        model: 3

        PlainText {
            required property int index

            width: Math.floor(line.width * (index === 2 ? 0.46 : 0.27))
            rightPadding: Theme.px(6)
            text: [line.firstName, line.lastName, line.email][index]
            size: 13
            color: line.ink
            elide: Text.ElideRight
        }
    }
}
