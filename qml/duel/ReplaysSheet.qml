pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Duel
import Fanlight.Kit

Sheet {
    id: sheet

    required property Services services
    required property Duels duels
    readonly property real lineWidth: Math.min(Theme.px(600), room)

    signal hosted

    objectName: "replaysSheet"
    title: qsTr("Replays")
    onVisibleChanged: {
        if (visible)
            sheet.duels.history.list();
    }

    Paragraph {
        width: sheet.lineWidth
        text: qsTr("The last 30 matches are kept here. An unfinished one goes on when you close its review.")
    }

    Stack {
        ScopedRepeater {
            model: sheet.duels.history.rows

            RowLayout {
                id: entry

                required property int index
                required property string path
                required property string words
                required property string detail
                required property bool networked

                width: sheet.lineWidth
                spacing: 0

                ListRow {
                    objectName: "replay/" + entry.index
                    Layout.fillWidth: true
                    Layout.minimumHeight: Theme.px(32)
                    text: entry.words
                    detail: entry.detail
                    onClicked: sheet.services.fileWanted(entry.path)
                }

                TextButton {
                    objectName: "rehost/" + entry.index
                    visible: entry.networked
                    text: qsTr("Host again")
                    onClicked: {
                        sheet.duels.hostAgain(entry.path);
                        sheet.hosted();
                    }
                }
            }
        }
    }

    RecentFileList {
        width: sheet.lineWidth
        format: "fanlight-replay"
        services: sheet.services
    }

    Row {
        spacing: Theme.px(8)

        TextButton {
            text: qsTr("Open a file…")
            onClicked: sheet.services.openDialogWanted()
        }

        TextButton {
            text: qsTr("Close")
            onClicked: sheet.dismissed()
        }
    }
}
