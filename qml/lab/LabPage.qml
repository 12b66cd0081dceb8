pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit
import Fanlight.Lab

FocusScope {
    id: page

    required property Services services
    required property Lab lab
    property bool choosing: false
    // There is no room for the palette and the inspector, so each waits behind a button.
    readonly property bool narrow: width < Theme.px(860)
    // Then it rises from below, or else comes from the side.
    readonly property bool tall: height > width
    property Item drawn: null
    readonly property real drawerWidth: narrow && drawn && !tall ? Math.min(Theme.px(260), width / 2) : 0
    readonly property real drawerHeight: narrow && drawn && tall ? Math.round(0.42 * height) : 0

    objectName: "labPage"
    Component.onCompleted: forceActiveFocus()

    LabToolbar {
        id: toolbar

        width: parent.width
        services: page.services
        lab: page.lab
        onScenesWanted: page.choosing = true
    }

    PartPalette {
        id: parts

        readonly property Item opener: partsButton

        anchors.left: parent.left
        anchors.bottom: handles.top
        width: !page.narrow ? implicitWidth : page.tall ? page.width : page.drawerWidth
        height: page.narrow && page.tall ? page.drawerHeight : handles.y - toolbar.height
        visible: !page.narrow || page.drawn === parts
        view: pane.view
        onAdded: page.drawn = null
    }

    BenchPane {
        id: pane

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.leftMargin: page.narrow ? page.drawerWidth : parts.width
        anchors.rightMargin: page.narrow ? 0 : inspector.width
        anchors.top: toolbar.bottom
        anchors.bottom: gauges.top
        zoomable: !page.narrow
        solid: toolbar.solid
        bench: page.lab.bench
        inspector: page.lab.inspector
        gauges: page.lab.gauges
    }

    InspectorPanel {
        id: inspector

        readonly property Item opener: valuesButton

        anchors.left: parent.left
        anchors.leftMargin: page.narrow ? 0 : page.width - width
        anchors.bottom: handles.top
        width: page.narrow ? parts.width : implicitWidth
        height: parts.height
        visible: !page.narrow || page.drawn === inspector
        inspector: page.lab.inspector
        bench: page.lab.bench
        onPictureWanted: page.services.openDialogWanted()
    }

    GaugeBar {
        id: gauges

        anchors.left: pane.left
        anchors.right: pane.right
        anchors.bottom: handles.top
        anchors.bottomMargin: page.drawerHeight
        waves: page.lab.bench.waves
        showsLedger: toolbar.showsLedger
        gauges: page.lab.gauges
    }

    ToolBar {
        id: handles

        anchors.bottom: parent.bottom
        width: parent.width
        height: visible ? implicitHeight : 0
        visible: page.narrow

        TextButton {
            id: partsButton

            objectName: "lab/parts"
            text: qsTr("Add a part")
            symbol: "plus-lg"
            labelled: !Theme.tiny
            selected: page.drawn === parts
            onClicked: page.drawn = selected ? null : parts
        }

        TextButton {
            id: valuesButton

            objectName: "lab/values"
            text: qsTr("Values")
            symbol: "sliders"
            labelled: !Theme.tiny
            selected: page.drawn === inspector
            onClicked: page.drawn = selected ? null : inspector
        }

        Gap {}

        IconButton {
            objectName: "bench/showAll"
            text: qsTr("Show all")
            symbol: "aspect-ratio"
            onClicked: page.lab.bench.showAll()
        }

        IconButton {
            objectName: "bench/several"
            text: qsTr("Select several")
            symbol: "ui-checks-grid"
            selected: pane.view.selectsSeveral
            onClicked: pane.view.selectsSeveral = !pane.view.selectsSeveral
        }

        IconButton {
            visible: page.lab.bench.editor.selected > 0 && page.drawn !== inspector && !Theme.tiny
            once: true
            text: qsTr("Delete")
            symbol: "trash"
            onClicked: page.lab.bench.editor.remove()
        }
    }

    Leftovers {
        file: page.lab.file
    }

    EditShortcuts {
        enabled: !page.choosing && page.activeFocus
        bench: page.lab.bench
    }

    Shortcut {
        sequences: ["Ctrl+N"]
        onActivated: page.lab.startEmpty()
    }

    Shortcut {
        sequences: ["Ctrl+G"]
        onActivated: page.lab.bench.editor.toggleGroup()
    }

    Shortcut {
        sequences: ["Ctrl+L"]
        onActivated: page.lab.bench.editor.toggleLock()
    }

    Shortcut {
        sequences: ["Ctrl+P"]
        onActivated: page.services.printWanted(page.lab.bench.subject())
    }

    LoadWhen {
        holds: page.choosing

        ScenesSheet {
            services: page.services
            lab: page.lab
            onDismissed: {
                pane.view.forceActiveFocus();
                page.choosing = false;
            }
        }
    }
}
