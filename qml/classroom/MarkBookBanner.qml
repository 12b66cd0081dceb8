import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Stays for as long as marks are not saved, or something that was removed can be put back.
Flow {
    id: banner

    required property MarkKeeper keeper
    required property Collector collector
    // Only a problem with the file is shown.
    property bool quiet: false
    readonly property bool restores: !quiet && keeper.removed !== ""
    readonly property real lineWidth: width - leftPadding - rightPadding

    visible: keeper.problem !== "" || restores || (!quiet && collector.problem !== "")
    height: visible ? implicitHeight : 0
    leftPadding: Theme.px(12)
    rightPadding: leftPadding
    bottomPadding: Theme.px(6)
    spacing: Theme.px(8)

    ProblemText {
        objectName: "book/problem"
        width: Math.min(implicitWidth, banner.lineWidth)
        text: banner.keeper.problem
    }

    ToolButton {
        objectName: "book/rescue"
        visible: banner.keeper.problem !== ""
        text: Abilities.namesFiles ? qsTr("Move the mark book…") : qsTr("Download a copy")
        onClicked: Abilities.namesFiles ? banner.keeper.askToMove() : banner.keeper.saveCopy()
    }

    ProblemText {
        objectName: "book/server"
        width: banner.lineWidth
        text: banner.quiet ? "" : banner.collector.problem
    }

    Paragraph {
        width: Math.min(implicitWidth, banner.lineWidth)
        height: Math.max(implicitHeight, restore.height)
        visible: banner.restores
        text: qsTr("Removed: %1").arg(banner.keeper.removed)
    }

    ToolButton {
        id: restore

        objectName: "book/putBack"
        visible: banner.restores
        once: true
        text: qsTr("Put it back")
        onClicked: banner.keeper.putBack(0)
    }
}
