pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// One of a figure's views, of whichever kind.
Rectangle {
    id: frame

    required property PanelModel panel
    required property FigureModel figure
    property bool inSight: true
    // The costly views wait until the reader has reached them.
    property bool reached: false

    // Not under the views that cover it all themselves.
    color: panel.kind === "bars" || !reached || Preferences.graphicsProblem !== "" ? Theme.well : "transparent"
    onInSightChanged: arrival.restart()

    // The page is laid out a moment after it is made, and until then everything seems in sight.
    Timer {
        id: arrival

        interval: 20
        running: true
        onTriggered: frame.reached = frame.reached || frame.inSight
    }

    LoadWhen {
        holds: frame.panel.lit && frame.reached

        LightPane {
            anchors.fill: parent
            source: frame.panel
        }
    }

    PanelView {
        anchors.fill: parent
        visible: frame.panel.kind === "volume" ? frame.reached && !Preferences.has3d : frame.panel.kind !== "bars"
        panel: visible ? frame.panel : null
        unit: Theme.unit
        z: 1
        Accessible.role: Accessible.Canvas
        Accessible.name: activeFocusOnTab ? qsTr("%1. The arrow keys drag, and Space picks another handle.").arg(frame.figure.title) : frame.figure.title
        Accessible.description: frame.figure.description
    }

    LoadWhen {
        holds: frame.panel.kind === "bars"

        BarsPanel {
            anchors.fill: parent
            panel: frame.panel
        }
    }

    LoadWhen {
        holds: frame.panel.kind === "volume" && frame.reached

        VolumePanel {
            Accessible.name: qsTr("%1. The arrow keys orbit.").arg(frame.panel.title)
            Accessible.description: frame.figure.description
            anchors.fill: parent
            panel: frame.panel
        }
    }
}
