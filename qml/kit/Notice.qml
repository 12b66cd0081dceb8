import QtQuick
import Fanlight.Kit

// What the shell has to say. A problem stays until it is dismissed.
Rectangle {
    id: notice

    required property Services services
    property real room: 0

    objectName: "notices"
    z: 5
    width: row.width + Theme.px(28)
    height: row.height + Theme.px(20)
    visible: notice.services.notices.text !== ""
    radius: Theme.px(10)
    color: Theme.raised
    border.color: notice.services.notices.isError ? Theme.warning : Theme.rule
    Accessible.role: Accessible.AlertMessage
    Accessible.name: notice.services.notices.text

    Timer {
        interval: 4000
        running: notice.visible && !notice.services.notices.isError
        onTriggered: notice.services.notices.text = ""
    }

    // A passing message must not stop a press on what lies under it.
    MouseArea {
        anchors.fill: parent
        visible: notice.services.notices.isError
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(14)

        PlainText {
            objectName: "notice"
            announced: true
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, notice.room - Theme.px(110))
            text: notice.services.notices.text
            wrapMode: Text.Wrap
            maximumLineCount: 18
        }

        TextButton {
            objectName: "notice/dismiss"
            anchors.verticalCenter: parent.verticalCenter
            visible: notice.services.notices.isError
            text: qsTr("OK")
            onClicked: notice.services.notices.text = ""
        }
    }
}
