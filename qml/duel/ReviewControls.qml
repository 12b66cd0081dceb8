import QtQuick
import QtQuick.Layouts
import Fanlight.Duel
import Fanlight.Kit

// Moves through the turns that have been played.
RowLayout {
    id: controls

    required property Review review

    spacing: Theme.px(4)

    TextButton {
        objectName: "review/earlier"
        text: "‹"
        enabled: controls.review.turn > 1
        Accessible.name: qsTr("The turn before")
        onClicked: controls.review.showTurn(controls.review.turn - 1)
    }

    PlainText {
        Layout.minimumWidth: Theme.px(104)
        text: qsTr("Turn %L1 of %L2").arg(controls.review.turn).arg(controls.review.turns)
        horizontalAlignment: Text.AlignHCenter
    }

    TextButton {
        objectName: "review/later"
        text: "›"
        enabled: controls.review.turn < controls.review.turns
        Accessible.name: qsTr("The turn after")
        onClicked: controls.review.showTurn(controls.review.turn + 1)
    }

    TextButton {
        objectName: "review/play"
        Layout.minimumWidth: Theme.px(64)
        text: controls.review.playing ? qsTr("Stop") : qsTr("Play")
        onClicked: controls.review.playing = !controls.review.playing
    }

    Slider {
        objectName: "review/track"
        Layout.fillWidth: true
        value: controls.review.position
        Accessible.name: qsTr("Time in the turn")
        onMoved: controls.review.seek(value)
        onStepped: steps => controls.review.step(steps)
    }

    PlainText {
        Layout.minimumWidth: Theme.px(50)
        text: controls.review.time
        horizontalAlignment: Text.AlignRight
    }
}
