pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Item {
    id: view

    required property PanelModel panel

    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Keys.onLeftPressed: view.panel.orbit(-0.03, 0)
    Keys.onRightPressed: view.panel.orbit(0.03, 0)
    Keys.onUpPressed: view.panel.orbit(0, 0.03)
    Keys.onDownPressed: view.panel.orbit(0, -0.03)

    Timer {
        id: settling

        interval: 350
    }

    // Without it, the panel's own view paints the beam.
    LoadWhen {
        holds: Preferences.has3d

        SpacePane {
            anchors.fill: parent
            moving: settling.running

            space: VolumeSpace {
                panel: view.panel
                onChanged: settling.restart()
            }
        }
    }

    PlainText {
        x: Theme.px(12)
        y: Theme.px(10)
        visible: Preferences.has3d
        text: view.panel.title
        font.weight: Font.Medium
        // The stage is dark in every theme.
        color: "white"
    }

    FocusFrame {}

    MouseArea {
        property point last

        objectName: "orbit"
        anchors.fill: parent
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            view.panel.orbit((mouse.x - last.x) / height, (last.y - mouse.y) / height);
            last = Qt.point(mouse.x, mouse.y);
        }
    }
}
