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

    ToolButton {
        objectName: "waves/play"
        width: Math.max(implicitWidth, Theme.px(62))
        text: bar.waves.playing ? qsTr("Pause") : qsTr("Play")
        onClicked: bar.waves.playing = !bar.waves.playing
    }

    ToolButton {
        objectName: "waves/step"
        text: qsTr("Step")
        onClicked: bar.waves.step()
    }

    ToolButton {
        objectName: "waves/slow"
        text: qsTr("Slow")
        selected: bar.waves.slow
        onClicked: bar.waves.slow = !bar.waves.slow
    }

    ToolButton {
        objectName: "waves/pulse"
        text: qsTr("Pulse")
        selected: bar.waves.pulsing
        onClicked: bar.waves.togglePulse()
    }

    Gap {}

    ToolButton {
        objectName: "waves/crests"
        text: qsTr("Crests")
        selected: !bar.waves.averaged
        onClicked: bar.waves.averaged = false
    }

    ToolButton {
        objectName: "waves/brightness"
        text: qsTr("Brightness")
        selected: bar.waves.averaged
        onClicked: bar.waves.averaged = true
    }

    Gap {}

    ToolButton {
        objectName: "waves/s"
        text: "s"
        Accessible.name: qsTr("s polarisation")
        selected: !bar.waves.p
        onClicked: bar.waves.p = false
    }

    ToolButton {
        objectName: "waves/p"
        text: "p"
        Accessible.name: qsTr("p polarisation")
        selected: bar.waves.p
        onClicked: bar.waves.p = true
    }

    Gap {}

    ToolButton {
        objectName: "waves/rays"
        text: qsTr("With rays")
        selected: bar.waves.rays
        onClicked: bar.waves.rays = !bar.waves.rays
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
            width: Theme.px(190)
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
