import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Moves through the turns that have been played.
Row {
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
        width: Theme.px(104)
        height: Theme.px(32)
        text: qsTr("Turn %1 of %2").arg(controls.review.turn).arg(controls.review.turns)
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
        id: play

        objectName: "review/play"
        width: Theme.px(64)
        text: controls.review.playing ? qsTr("Stop") : qsTr("Play")
        onClicked: controls.review.playing = !controls.review.playing
    }

    Slider {
        objectName: "review/track"
        width: controls.width - play.x - play.width - time.width - 2 * controls.spacing
        height: play.height
        value: controls.review.position
        Accessible.name: qsTr("Time in the turn")
        onMoved: controls.review.seek(value)
        onStepped: steps => controls.review.step(steps)
    }

    PlainText {
        id: time

        width: Theme.px(50)
        height: play.height
        text: controls.review.time
        horizontalAlignment: Text.AlignRight
    }
}
