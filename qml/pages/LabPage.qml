pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

FocusScope {
    id: page

    property bool choosing: false

    objectName: "labPage"
    Component.onCompleted: forceActiveFocus()

    LabToolbar {
        id: toolbar

        width: parent.width
        onScenesWanted: page.choosing = true
    }

    PartPalette {
        id: parts

        y: toolbar.height
        width: visible ? implicitWidth : 0
        height: page.height - y
        visible: !toolbar.narrow || toolbar.showsParts
        view: pane.view
    }

    BenchPane {
        id: pane

        anchors.left: parts.right
        anchors.right: inspector.left
        anchors.top: toolbar.bottom
        anchors.bottom: gauges.top
        bench: Lab.bench
        inspector: Lab.inspector
        gauges: Lab.gauges
    }

    InspectorPanel {
        id: inspector

        anchors.right: parent.right
        y: toolbar.height
        width: visible ? implicitWidth : 0
        height: page.height - y
        visible: !toolbar.narrow || !toolbar.showsParts
        inspector: Lab.inspector
        bench: Lab.bench
    }

    GaugeBar {
        id: gauges

        anchors.left: parts.right
        anchors.right: inspector.left
        anchors.bottom: parent.bottom
        gauges: Lab.gauges
    }

    Leftovers {
        file: Lab.file
    }

    EditShortcuts {
        enabled: !page.choosing && page.activeFocus
        bench: Lab.bench
        file: Lab.file
    }

    Shortcut {
        sequences: ["Ctrl+N"]
        onActivated: Lab.startEmpty()
    }

    When {
        holds: page.choosing

        ScenesSheet {
            width: page.width
            height: page.height
            onDismissed: {
                pane.view.forceActiveFocus();
                page.choosing = false;
            }
        }
    }
}
