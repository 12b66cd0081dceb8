import QtQuick
import Fanlight.Kit

PlainText {
    objectName: "graphicsNotice"
    anchors.fill: parent
    anchors.margins: Theme.px(20)
    visible: text !== ""
    text: Preferences.graphicsProblem
    color: Theme.warning
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignTop
}
