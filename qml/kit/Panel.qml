pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// One of a figure's views, of whichever kind.
Rectangle {
    id: frame

    required property PanelModel panel
    required property FigureModel figure
    // A small panel's labels do not grow with the window, but they do grow as the reader asks.
    readonly property real unit: Math.max(panel.kind === "bars" ? 1 : Theme.enlargement, Math.min(Theme.unit, height / 280, width / (panel.kind === "bars" ? Math.max(160, 60 * panel.columns) : 300)))

    // Not under the views that cover it all themselves.
    color: panel.kind === "bars" || Preferences.graphicsProblem !== "" ? Theme.well : "transparent"

    LoadWhen {
        holds: frame.panel.lit && frame.visible

        LightPane {
            anchors.fill: parent
            source: frame.panel
            unit: frame.unit
        }
    }

    PanelView {
        anchors.fill: parent
        visible: frame.panel.kind === "volume" ? !Preferences.has3d : frame.panel.kind !== "bars"
        panel: visible ? frame.panel : null
        unit: frame.unit
        z: 1
        Accessible.role: Accessible.Canvas
        Accessible.name: activeFocusOnTab ? qsTr("%1. The arrow keys drag, and Space picks another handle.").arg(frame.figure.title) : frame.figure.title
        Accessible.description: frame.figure.description
    }

    LoadWhen {
        holds: frame.panel.kind === "bars"

        BarsPanel {
            anchors.centerIn: parent
            width: frame.width / scale
            height: frame.height / scale
            scale: frame.unit / Theme.unit
            panel: frame.panel
        }
    }

    LoadWhen {
        holds: frame.panel.kind === "volume" && frame.visible

        VolumePanel {
            Accessible.name: qsTr("%1. The arrow keys orbit.").arg(frame.panel.title)
            Accessible.description: frame.figure.description
            anchors.fill: parent
            panel: frame.panel
        }
    }
}
