pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// One value: a number, a formula, a switch, a choice, a button, a drawing or some text.
Stack {
    id: row

    required property Inspector inspector
    required property string name
    required property string label
    required property string kind
    required property string unit
    required property string shown
    required property list<string> options
    required property int current
    required property real place
    property string problem: ""

    spacing: Theme.px(3)
    onShownChanged: problem = ""
    onNameChanged: problem = ""

    Item {
        width: row.width
        height: row.kind === "number" ? field.height : row.kind === "formula" ? field.height + Theme.px(21) : Theme.px(20)
        visible: row.kind !== "switch" && row.kind !== "button"

        Label {
            anchors.left: parent.left
            anchors.right: row.kind === "number" ? field.left : parent.right
            height: row.kind === "number" ? field.height : Theme.px(20)
            text: row.label
            elide: Text.ElideRight

            // Dragging a number's name changes the number.
            MouseArea {
                property real last: 0

                anchors.fill: parent
                visible: row.kind === "number"
                cursorShape: Qt.SizeHorCursor
                onPressed: mouse => last = mouse.x
                onPositionChanged: mouse => {
                    const steps = Math.trunc((mouse.x - last) / 4);
                    last += 4 * steps;
                    if (steps !== 0)
                        row.problem = row.inspector.step(row.name, steps);
                }
            }
        }

        NumberField {
            id: field

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            width: formula ? parent.width : Math.min(Theme.px(100), 0.55 * parent.width)
            visible: row.kind === "number" || formula
            formula: row.kind === "formula"
            name: row.name
            label: row.label
            unit: row.unit
            shown: visible ? row.shown : ""
            onEntered: text => problem = row.inspector.type(row.name, text)
            onStepped: steps => row.problem = formula ? "" : row.inspector.step(row.name, steps)
        }
    }

    LoadWhen {
        holds: row.place >= 0

        Slider {
            objectName: "control/" + row.name
            width: row.width
            value: row.place
            Accessible.name: row.label
            onMoved: row.problem = row.inspector.slide(row.name, value)
            onStepped: steps => row.problem = row.inspector.step(row.name, steps)
        }
    }

    LoadWhen {
        holds: row.kind === "switch"

        Toggle {
            objectName: "control/" + row.name
            text: row.label
            lit: row.current === 1
            onClicked: row.problem = row.inspector.set(row.name, 1 - row.current)
        }
    }

    LoadWhen {
        holds: row.kind === "button"

        TextButton {
            objectName: "control/" + row.name
            height: Theme.px(26)
            size: 13
            text: row.label
            onClicked: row.problem = row.inspector.set(row.name, 1)
        }
    }

    LoadWhen {
        holds: row.kind === "choice"

        Choice {
            objectName: "control/" + row.name + "/option"
            room: row.width
            size: 13
            label: row.label
            labelled: false
            options: row.options
            current: row.current
            onChosen: index => row.problem = row.inspector.set(row.name, index)
        }
    }

    LoadWhen {
        holds: row.kind === "text"

        TextBox {
            fieldName: "field/" + row.name
            width: row.width
            label: row.label
            text: row.shown
            placeholder: ""
            oneLine: row.name === "title" || row.name === "name"
            onEdited: text => row.problem = row.inspector.type(row.name, text)
        }
    }

    LoadWhen {
        holds: row.kind === "drawing"

        DrawingPad {
            property int stroke: 0

            width: row.width
            side: Math.max(1, row.current)
            cells: row.shown
            label: row.label
            onStrokeBegun: ++stroke
            onPainted: (cell, isOpen) => row.problem = row.inspector.paint(row.name, cell, isOpen, stroke)
        }
    }

    ProblemText {
        objectName: "problem/" + row.name
        width: row.width
        text: field.problem || row.problem
        size: 13
    }
}
