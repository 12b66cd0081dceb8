pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

PictureTile {
    id: tile

    required property int chapter
    required property int number
    required property string title
    required property string summary
    required property int asked
    required property int answered
    required property string ages

    text: Theme.numeral(number) + "  " + title
    tip: ages === "" ? summary : qsTr("%1: %2").arg(ages).arg(summary)
    edge: Theme.rule
    Accessible.description: tip + " " + qsTr("Predictions made: %L1 of %L2").arg(answered).arg(asked)

    // How many of its predictions have been made.
    Meter {
        x: Theme.px(8)
        y: tile.height - height - 1
        width: tile.width - 2 * x
        height: Theme.px(2)
        visible: tile.answered > 0
        share: tile.answered / tile.asked
        ink: Theme.accent
    }
}
