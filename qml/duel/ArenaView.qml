pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// The arena itself, and the pointer's hold on it.
Item {
    id: view

    required property DuelGame game
    required property ArenaStage stage
    property bool bare: false

    objectName: "arenaView"
    clip: true

    Binding {
        target: view.stage
        property: "viewSize"
        value: Qt.size(view.width, view.height)
    }

    Binding {
        target: view.stage
        property: "unit"
        value: Theme.unit
    }

    LightPane {
        objectName: "arenaLight"
        anchors.fill: parent
        visible: !view.stage.tilted
        source: view.stage
        targetRate: 32
        slowestRate: 12
    }

    LoadWhen {
        holds: view.stage.tilted && view.visible

        SpacePane {
            anchors.fill: parent
            moving: view.game.moving

            space: ArenaSpace {
                stage: view.stage
            }
        }
    }

    ScopedRepeater {
        model: view.stage.ships

        ShipMarker {
            radius: view.stage.shipRadius
            labelled: !view.bare
            drawn: !view.stage.tilted
        }
    }

    CourseView {
        stage: view.stage
        unit: Theme.unit
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => view.stage.press(Qt.point(mouse.x, mouse.y), mouse.button !== Qt.LeftButton)
        onPositionChanged: mouse => view.stage.dragTo(Qt.point(mouse.x, mouse.y))
        onWheel: wheel => view.stage.zoomAt(Qt.point(wheel.x, wheel.y), Math.pow(1.0015, wheel.angleDelta.y))
    }

    PinchZoom {
        onZoomed: (centre, factor) => view.stage.zoomAt(centre, factor)
    }
}
