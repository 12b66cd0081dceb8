import QtQuick
import Fanlight.Kit
import Fanlight.Sound

Flow {
    id: choice

    required property Sound sound

    spacing: Theme.px(10)

    Toggle {
        objectName: "sound/on"
        text: qsTr("Game sound")
        lit: !choice.sound.muted
        onClicked: choice.sound.muted = !choice.sound.muted
    }

    Toggle {
        objectName: "sound/music"
        text: qsTr("Music")
        lit: choice.sound.music
        onClicked: choice.sound.music = !choice.sound.music
    }

    Row {
        Label {
            rightPadding: Theme.px(4)
            height: volume.height
            text: qsTr("Volume")
        }

        Slider {
            id: volume

            objectName: "sound/volume"
            width: Theme.px(110)
            value: choice.sound.volume / 100
            Accessible.name: qsTr("Volume")
            onMoved: choice.sound.volume = Math.round(100 * value)
            onStepped: steps => choice.sound.volume += 5 * steps
        }
    }
}
