import QtQuick
import Fanlight
import Fanlight.Models

Sheet {
    id: sheet

    title: qsTr("Display")

    ThemeChoice {
        objectName: "theme"
        current: Shell.theme
        onChosen: index => Shell.theme = index
    }

    Choice {
        objectName: "textSize"
        label: qsTr("Text size")
        labelWidth: Theme.px(84)
        options: ["100%", "125%", "150%", "200%"]
        current: options.indexOf(Shell.textPercent + "%")
        onChosen: index => Shell.textPercent = parseInt(options[index])
    }

    QualityChoice {
        labelWidth: Theme.px(84)
    }

    Toggle {
        objectName: "calm"
        text: qsTr("Reduce motion and flashes")
        lit: Shell.calm
        onClicked: Shell.calm = !Shell.calm
    }

    Pill {
        objectName: "settings/done"
        text: qsTr("Done")
        primary: true
        onClicked: sheet.dismissed()
    }
}
