import QtQuick
import Fanlight.Kit

Paragraph {
    objectName: "graphicsNotice"
    anchors.fill: parent
    anchors.margins: Theme.px(20)
    visible: text !== ""
    text: Preferences.graphicsProblem
    color: Theme.warning
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignTop
}
