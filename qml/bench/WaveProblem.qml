import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// Why there are no waves, with a button that puts it right where one can.
Card {
    id: card

    required property WaveTank waves

    border.color: Theme.rule
    inset: Theme.px(14)

    Paragraph {
        objectName: "waves/problem"
        width: card.innerWidth
        text: card.waves.problem
        size: 15
    }

    PrimaryButton {
        objectName: "waves/offer"
        visible: text !== ""
        text: card.waves.offer
        onClicked: card.waves.acceptOffer()
    }
}
