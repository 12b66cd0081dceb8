pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Item {
    id: view

    required property PanelModel panel

    Timer {
        id: settling

        interval: 350
    }

    SpacePane {
        anchors.fill: parent
        moving: settling.running

        space: VolumeSpace {
            id: volume

            panel: view.panel
            onChanged: settling.restart()
        }
    }

    Words {
        x: Theme.px(12)
        y: Theme.px(10)
        text: view.panel.title
        font.weight: Font.Medium
    }

    MouseArea {
        property point last

        objectName: "orbit"
        anchors.fill: parent
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            volume.orbit((mouse.x - last.x) / height, (last.y - mouse.y) / height);
            last = Qt.point(mouse.x, mouse.y);
        }
    }
}
