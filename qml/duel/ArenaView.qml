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

    signal touched

    objectName: "arenaView"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The arena. The arrow keys steer or aim, F arms the laser, and Enter commits.")
    Accessible.description: game.planner.summary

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

    // Bloom would spill over the walls.
    Rectangle {
        readonly property rect walls: view.stage.walls

        x: walls.x - border.width
        y: walls.y - border.width
        width: walls.width + 2 * border.width
        height: walls.height + 2 * border.width
        visible: !view.stage.tilted && Preferences.graphicsProblem === ""
        color: "transparent"
        border.width: Math.max(view.width, view.height)
        border.color: Theme.page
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

    Heading {
        objectName: "slowMotion"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(22)
        padding: Theme.px(8)
        visible: text !== "" && !view.bare
        text: view.game.slowMotion
        size: Theme.compact ? 14 : 20

        Rectangle {
            anchors.fill: parent
            z: -1
            radius: Theme.px(8)
            color: Qt.alpha(Theme.page, 0.85)
        }
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => {
            view.touched();
            view.stage.press(Qt.point(mouse.x, mouse.y), mouse.button !== Qt.LeftButton);
        }
        onPositionChanged: mouse => view.stage.dragTo(Qt.point(mouse.x, mouse.y), mouse.modifiers & Qt.ShiftModifier)
        onWheel: wheel => view.stage.zoomAt(Qt.point(wheel.x, wheel.y), Math.pow(1.0015, wheel.angleDelta.y))
    }

    PinchZoom {
        onZoomed: (centre, factor) => view.stage.zoomAt(centre, factor)
    }
}
