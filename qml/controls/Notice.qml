import QtQuick
import Fanlight
import Fanlight.Models

// What the shell has to say. A problem stays until it is dismissed.
Rectangle {
    id: notice

    property real room: 0

    width: row.width + Theme.px(28)
    height: row.height + Theme.px(20)
    visible: Shell.notice !== ""
    radius: Theme.px(10)
    color: Theme.raised
    border.color: Shell.noticeIsProblem ? Theme.warning : Theme.rule
    Accessible.role: Accessible.AlertMessage
    Accessible.name: Shell.notice

    Timer {
        interval: 4000
        running: notice.visible && !Shell.noticeIsProblem
        onTriggered: Shell.notice = ""
    }

    MouseArea {
        anchors.fill: parent
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(14)

        Words {
            objectName: "notice"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, notice.room - Theme.px(110))
            text: Shell.notice
            wrapMode: Text.Wrap
            maximumLineCount: 18
        }

        Pill {
            objectName: "notice/dismiss"
            anchors.verticalCenter: parent.verticalCenter
            visible: Shell.noticeIsProblem
            text: qsTr("OK")
            selected: true
            onClicked: Shell.notice = ""
        }
    }
}
