pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// The arena itself, and the pointer's hold on it.
Item {
    id: view

    required property DuelGame game
    property bool bare: false

    objectName: "arenaView"
    clip: true

    LightPane {
        objectName: "arenaLight"
        anchors.fill: parent
        visible: !view.game.tilted
        source: view.game
        slowestRate: 22
    }

    When {
        holds: view.game.tilted && view.visible

        SpacePane {
            width: view.width
            height: view.height
            moving: view.game.moving

            space: ArenaSpace {
                game: view.game
            }
        }
    }

    Each {
        model: view.game.ships

        ShipMarker {
            radius: view.game.shipRadius
            labelled: !view.bare
            drawn: !view.game.tilted
        }
    }

    CourseView {
        game: view.game
        unit: Theme.unit
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => view.game.press(Qt.point(mouse.x, mouse.y), mouse.button !== Qt.LeftButton)
        onPositionChanged: mouse => view.game.dragTo(Qt.point(mouse.x, mouse.y))
        onWheel: wheel => view.game.zoomAt(Qt.point(wheel.x, wheel.y), Math.pow(1.0015, wheel.angleDelta.y))
    }

    PinchHandler {
        property real last: 1

        target: null
        onActiveScaleChanged: {
            if (active)
                view.game.zoomAt(centroid.position, activeScale / last);
            last = activeScale;
        }
    }
}
