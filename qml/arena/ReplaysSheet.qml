pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Sheet {
    id: sheet

    readonly property real lineWidth: Math.min(Theme.px(600), room)

    signal hosted

    objectName: "replaysSheet"
    title: qsTr("Replays")
    onVisibleChanged: {
        if (visible)
            Duels.shelf.list();
    }

    Words {
        width: sheet.lineWidth
        text: qsTr("The last 30 matches are kept here. An unfinished one goes on when you close its review.")
        color: Theme.prose
        wrapMode: Text.Wrap
    }

    Column {
        Each {
            model: Duels.shelf.rows

            Row {
                id: entry

                required property int index
                required property string path
                required property string words
                required property string detail
                required property bool networked

                ListRow {
                    objectName: "replay/" + entry.index
                    width: sheet.lineWidth - (entry.networked ? again.width : 0)
                    height: Math.max(implicitHeight, again.height)
                    text: entry.words
                    detail: entry.detail
                    onClicked: Opener.open(entry.path)
                }

                Pill {
                    id: again

                    objectName: "rehost/" + entry.index
                    visible: entry.networked
                    text: qsTr("Host again")
                    onClicked: {
                        Duels.hostAgain(entry.path);
                        sheet.hosted();
                    }
                }
            }
        }
    }

    RecentFiles {
        width: sheet.lineWidth
        format: "fanlight-replay"
    }

    Row {
        spacing: Theme.px(8)

        Pill {
            text: qsTr("Open a file…")
            onClicked: Opener.ask()
        }

        Pill {
            text: qsTr("Close")
            onClicked: sheet.dismissed()
        }
    }
}
