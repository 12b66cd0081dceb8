import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// The waves' clock, their look, and their length.
Flow {
    id: bar

    required property WaveTank waves

    padding: Theme.px(6)
    leftPadding: Theme.px(10)
    spacing: Theme.px(3)
    Component.onCompleted: waves.playing = !Preferences.reducedMotion

    IconButton {
        objectName: "waves/play"
        text: bar.waves.playing ? qsTr("Pause") : qsTr("Play")
        symbol: bar.waves.playing ? "pause-fill" : "play-fill"
        onClicked: bar.waves.playing = !bar.waves.playing
    }

    QuietButton {
        objectName: "waves/step"
        text: qsTr("Step")
        onClicked: bar.waves.step()
    }

    Choice {
        objectName: "waves"
        options: [qsTr("Crests"), qsTr("Brightness")]
        names: ["crests", "brightness"]
        current: bar.waves.averaged ? 1 : 0
        onChosen: index => bar.waves.averaged = index === 1
    }

    Choice {
        objectName: "waves"
        label: qsTr("Polarisation")
        labelled: false
        options: ["s", "p"]
        names: options
        current: bar.waves.p ? 1 : 0
        onChosen: index => bar.waves.p = index === 1
    }

    MenuButton {
        objectName: "waves/menu"
        text: qsTr("More for the waves")
        symbol: "three-dots"
        labelled: false

        MenuItem {
            objectName: "waves/slow"
            text: qsTr("Slow")
            ticks: true
            ticked: bar.waves.slow
            onClicked: bar.waves.slow = !bar.waves.slow
        }

        MenuItem {
            objectName: "waves/pulse"
            text: qsTr("Pulse")
            ticks: true
            ticked: bar.waves.pulsing
            onClicked: bar.waves.togglePulse()
        }

        MenuItem {
            objectName: "waves/rays"
            text: qsTr("With rays")
            ticks: true
            ticked: bar.waves.rays
            onClicked: bar.waves.rays = !bar.waves.rays
        }
    }

    Row {
        spacing: Theme.px(4)

        Label {
            height: slider.height
            leftPadding: Theme.px(10)
            text: qsTr("Stretch")
            size: 13
        }

        Slider {
            id: slider

            objectName: "waves/stretch"
            width: Math.min(Theme.px(190), bar.width - Theme.px(86))
            height: Theme.px(31)
            value: bar.waves.stretchPosition
            Accessible.name: qsTr("Stretch the wavelength")
            onMoved: bar.waves.stretchPosition = value
            onStepped: steps => bar.waves.stretchPosition += 0.06 * steps
        }
    }

    // It keeps to one line, since a change in the bar's height would solve the waves again.
    Label {
        objectName: "waves/caption"
        width: bar.width - Theme.px(16)
        height: Theme.px(22)
        text: bar.waves.caption
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(9)
    }
}
