import QtQuick
import Fanlight.Kit

Rectangle {
    id: meter

    property real share: 0
    property color ink: Theme.text

    implicitHeight: Theme.px(6)
    color: Theme.hovered

    Rectangle {
        width: meter.share > 0 ? Math.max(2, meter.width * Math.min(1, meter.share)) : 0
        anchors.left: parent.left
        height: meter.height
        color: meter.ink
    }
}
