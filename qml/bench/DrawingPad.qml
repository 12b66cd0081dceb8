pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A square of cells. A drag opens them if it starts on a closed one, and closes them otherwise.
Stack {
    id: pad

    required property int side
    required property string cells
    required property string label
    property int cursor: 0

    signal painted(int cell, bool isOpen)
    signal strokeBegun

    function moveCursor(across: int, down: int): void {
        const clamped = (place) => Math.max(0, Math.min(side - 1, place));
        cursor = clamped(Math.floor(cursor / side) + down) * side + clamped(cursor % side + across);
    }

    spacing: Theme.px(4)

    Rectangle {
        id: board

        readonly property real cell: width / pad.side

        objectName: "drawing"
        width: pad.side * Math.floor(Math.min(pad.width, Theme.px(240)) / pad.side)
        height: width
        color: "black"
        border.color: activeFocus ? Theme.accent : Theme.muted
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: pad.label
        Accessible.description: qsTr("The arrows choose a cell, and Space opens or closes it.")
        Keys.onLeftPressed: pad.moveCursor(-1, 0)
        Keys.onRightPressed: pad.moveCursor(1, 0)
        Keys.onUpPressed: pad.moveCursor(0, -1)
        Keys.onDownPressed: pad.moveCursor(0, 1)
        Keys.onSpacePressed: pad.painted(pad.cursor, pad.cells[pad.cursor] !== "#")

        ScopedRepeater {
            model: pad.side * pad.side

            Rectangle {
                required property int index

                x: index % pad.side * board.cell
                y: Math.floor(index / pad.side) * board.cell
                width: board.cell
                height: board.cell
                visible: pad.cells[index] === "#"
                color: "white"
            }
        }

        Rectangle {
            x: pad.cursor % pad.side * board.cell
            y: Math.floor(pad.cursor / pad.side) * board.cell
            width: board.cell
            height: board.cell
            visible: board.activeFocus
            color: "transparent"
            border.color: Theme.accent
            border.width: 2
        }

        MouseArea {
            property bool opens: true
            property point last

            function cellAt(x: real, y: real): int {
                const clamped = (place) => Math.max(0, Math.min(pad.side - 1, Math.floor(place / board.cell)));
                return clamped(y) * pad.side + clamped(x);
            }

            anchors.fill: parent
            preventStealing: true
            cursorShape: Qt.CrossCursor
            onPressed: mouse => {
                pad.strokeBegun();
                last = Qt.point(mouse.x, mouse.y);
                opens = pad.cells[cellAt(mouse.x, mouse.y)] !== "#";
                pad.painted(cellAt(mouse.x, mouse.y), opens);
            }
            // A quick stroke skips cells, so those between its points are filled in.
            onPositionChanged: mouse => {
                const steps = Math.min(4 * pad.side, Math.ceil(2 * Math.hypot(mouse.x - last.x, mouse.y - last.y) / board.cell));
                for (let step = 1; step <= steps; ++step)
                    pad.painted(cellAt(last.x + (mouse.x - last.x) * step / steps, last.y + (mouse.y - last.y) * step / steps), opens);
                last = Qt.point(mouse.x, mouse.y);
            }
        }
    }

    ToolButton {
        objectName: "drawing/clear"
        text: qsTr("Close all")
        onClicked: pad.painted(-1, false)
    }
}
