import QtQuick
import Fanlight
import Fanlight.Models

Words {
    objectName: "graphicsNotice"
    anchors.fill: parent
    anchors.margins: Theme.px(20)
    visible: text !== ""
    text: Shell.graphicsProblem
    color: Theme.warning
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignTop
}
