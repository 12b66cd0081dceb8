import QtQuick
import Fanlight.Kit

// Something to take up or turn down.
Stack {
    id: offer

    property string text: ""
    property string action: ""

    signal taken
    signal declined

    spacing: Theme.px(6)

    Paragraph {
        width: offer.width
        text: offer.text
        size: 15
        color: Theme.text
    }

    Flow {
        width: offer.width
        spacing: Theme.px(4)

        PrimaryButton {
            objectName: offer.objectName + "/next"
            text: offer.action
            onClicked: offer.taken()
        }

        QuietButton {
            objectName: offer.objectName + "/leave"
            text: qsTr("No thanks")
            onClicked: offer.declined()
        }
    }
}
