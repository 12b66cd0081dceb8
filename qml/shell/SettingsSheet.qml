import Fanlight.Kit
import Fanlight.Sound

Sheet {
    id: sheet

    required property Sound sound

    title: qsTr("Display and sound")

    ThemeChoice {
        objectName: "theme"
        room: sheet.room
        current: Preferences.theme
        onChosen: index => Preferences.theme = index
    }

    Choice {
        readonly property list<int> sizes: [100, 125, 150, 200]

        objectName: "textSize"
        room: sheet.room
        label: qsTr("Text size")
        labelWidth: Theme.px(84)
        options: Array.from(sizes, size => qsTr("%L1%").arg(size))
        current: Array.from(sizes).indexOf(Preferences.textPercent)
        onChosen: index => Preferences.textPercent = sizes[index]
    }

    QualityChoice {
        room: sheet.room
        labelWidth: Theme.px(84)
    }

    Toggle {
        objectName: "calm"
        text: qsTr("Reduce motion and flashes")
        lit: Preferences.reducedMotion
        onClicked: Preferences.reducedMotion = !Preferences.reducedMotion
    }

    Toggle {
        objectName: "sansSerif"
        text: qsTr("Sans-serif text")
        lit: Preferences.sansSerif
        onClicked: Preferences.sansSerif = !Preferences.sansSerif
    }

    Toggle {
        objectName: "readAloud"
        text: qsTr("Read aloud whatever I press")
        lit: Preferences.readAloud
        onClicked: Preferences.readAloud = !Preferences.readAloud
    }

    SoundChoice {
        width: Math.min(sheet.room, Theme.px(470))
        sound: sheet.sound
    }

    PrimaryButton {
        objectName: "settings/done"
        text: qsTr("Done")
        onClicked: sheet.dismissed()
    }
}
