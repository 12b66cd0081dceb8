import QtQuick
import Fanlight.Kit

Sheet {
    id: sheet

    title: qsTr("Display")

    ThemeChoice {
        objectName: "theme"
        current: Preferences.theme
        onChosen: index => Preferences.theme = index
    }

    Choice {
        objectName: "textSize"
        label: qsTr("Text size")
        labelWidth: Theme.px(84)
        options: ["100%", "125%", "150%", "200%"]
        current: options.indexOf(Preferences.textPercent + "%")
        onChosen: index => Preferences.textPercent = parseInt(options[index])
    }

    QualityChoice {
        labelWidth: Theme.px(84)
    }

    Toggle {
        objectName: "calm"
        text: qsTr("Reduce motion and flashes")
        lit: Preferences.reducedMotion
        onClicked: Preferences.reducedMotion = !Preferences.reducedMotion
    }

    TextButton {
        objectName: "settings/done"
        text: qsTr("Done")
        primary: true
        onClicked: sheet.dismissed()
    }
}
