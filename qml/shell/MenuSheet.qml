pragma ComponentBehavior: Bound
import Fanlight.Kit
import Fanlight.Shell

// The top bar's buttons, for a window that has no room for them.
Sheet {
    id: sheet

    required property Navigation navigation
    readonly property real lineWidth: Math.min(room, Theme.px(260))

    signal settingsWanted

    title: qsTr("Menu")

    Stack {
        spacing: Theme.px(6)

        ScopedRepeater {
            model: [["home", qsTr("Home")], ["puzzles", qsTr("Puzzles")], ["arena", qsTr("Arena")], ["lab", qsTr("Lab")], ["lessons", qsTr("Lessons")]]

            TextButton {
                required property var modelData

                objectName: "menu/" + modelData[0]
                width: sheet.lineWidth
                text: modelData[1]
                size: 18
                selected: sheet.navigation.page === modelData[0]
                onClicked: {
                    sheet.navigation.page = modelData[0];
                    sheet.dismissed();
                }
            }
        }

        QuietButton {
            objectName: "menu/settings"
            width: sheet.lineWidth
            text: qsTr("Display and sound")
            size: 18
            onClicked: {
                sheet.settingsWanted();
                sheet.dismissed();
            }
        }
    }
}
