pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Stack {
    id: card

    required property int index
    required property string name
    required property color ink
    required property int shield
    required property int hull
    required property int charge
    required property bool alive
    required property string presence

    component Gauge: Stack {
        id: gauge

        property string words
        property int amount
        property color ink

        width: (card.width - Theme.px(12)) / 3

        Meter {
            width: gauge.width
            height: Theme.px(4)
            share: gauge.amount / 100
            ink: gauge.ink
        }

        Label {
            width: gauge.width
            text: gauge.words.arg(gauge.amount)
            size: 13
            elide: Text.ElideLeft
        }
    }

    opacity: alive ? 1 : 0.45
    spacing: Theme.px(2)

    Row {
        Heading {
            width: card.width - status.width
            elide: Text.ElideRight
            text: card.alive && card.charge >= 100 ? qsTr("%1 ◆ charged").arg(card.name) : card.name
            color: card.ink
        }

        PlainText {
            id: status

            objectName: "presence/" + card.index
            text: card.alive ? card.presence : qsTr("out")
            size: 13
            color: Theme.prose
        }
    }

    Row {
        visible: card.alive
        spacing: Theme.px(6)

        Gauge {
            words: qsTr("Shield %L1")
            amount: card.shield
            ink: Theme.shield
        }

        Gauge {
            words: qsTr("Hull %L1")
            amount: card.hull
            ink: Theme.text
        }

        Gauge {
            words: qsTr("Laser %L1")
            amount: card.charge
            ink: Theme.accent
        }
    }
}
