import QtQuick
import Fanlight.Kit

ProblemText {
    objectName: "graphicsNotice"
    anchors.fill: parent
    anchors.margins: Theme.px(20)
    text: Preferences.graphicsProblem
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignTop
}
