pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Stack {
    id: card

    required property string name
    required property color ink
    required property int shield
    required property int hull
    required property int charge
    required property bool alive

    component Gauge: Row {
        id: gauge

        property string label
        property int amount
        property color ink

        PlainText {
            id: caption

            width: Theme.px(48)
            text: gauge.label
            size: 13
            color: Theme.muted
        }

        Meter {
            anchors.verticalCenter: caption.verticalCenter
            width: gauge.parent.width - Theme.px(78)
            share: gauge.amount / 100
            ink: gauge.ink
        }

        PlainText {
            width: Theme.px(30)
            text: Theme.numeral(gauge.amount)
            size: 13
            horizontalAlignment: Text.AlignRight
        }
    }

    opacity: alive ? 1 : 0.4

    PlainText {
        width: card.width
        elide: Text.ElideRight
        bottomPadding: Theme.px(2)
        text: !card.alive ? qsTr("%1 · out").arg(card.name) : card.charge >= 100 ? qsTr("%1 ◆ charged").arg(card.name) : card.name
        color: card.ink
        font.weight: Font.DemiBold
    }

    Gauge {
        label: qsTr("Shield")
        amount: card.shield
        ink: Theme.shield
    }

    Gauge {
        label: qsTr("Hull")
        amount: card.hull
        ink: Theme.text
    }

    Gauge {
        label: qsTr("Laser")
        amount: card.alive ? card.charge : 0
        ink: Theme.accent
    }
}
