pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// Paper for a ray diagram, with its tools above it.
Stack {
    id: desk

    required property RayPad pad
    // The most height that it may take.
    property real room: Infinity
    property bool hasTools: true

    spacing: Theme.px(4)

    ButtonFlow {
        id: tools

        width: desk.width
        visible: desk.hasTools
        enabled: !desk.pad.locked
        opacity: enabled ? 1 : 0.6
        spacing: Theme.px(2)

        Choice {
            objectName: "pad/tool"
            room: desk.width
            size: Theme.compact ? 13 : 14
            options: Array.from(desk.pad.tools)
            names: Array.from(desk.pad.toolNames)
            current: desk.pad.tool
            onChosen: index => desk.pad.tool = index
        }

        UndoButtons {
            name: "pad"
            canUndo: desk.pad.canUndo
            canRedo: desk.pad.canRedo
            onUndone: desk.pad.undo()
            onRedone: desk.pad.redo()
        }
    }

    Rectangle {
        width: desk.width
        height: Math.round(Math.max(Math.min(Theme.px(230), width), Math.min(width * paper.aspect, desk.room - (desk.hasTools ? tools.height + advice.height + 2 * desk.spacing : 0))))
        color: Theme.well

        LoadWhen {
            holds: desk.pad.glowing && Preferences.graphicsProblem === ""

            LightPane {
                anchors.fill: parent
                source: desk.pad

                NumberAnimation on opacity {
                    from: 0
                    to: 1
                    duration: Preferences.reducedMotion ? 0 : 700
                }
            }
        }

        RayPadView {
            id: paper

            objectName: "pad"
            anchors.fill: parent
            z: 1
            pad: desk.pad
            unit: Theme.unit
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Ray diagram. The arrow keys move the pencil, J jumps to the next point, and Enter starts and ends a line.")
            Accessible.description: desk.pad.description
        }
    }

    // Its height is fixed, so that nothing moves while a line is drawn.
    PlainText {
        id: advice

        objectName: "pad/reading"
        announced: true
        width: desk.width
        height: Theme.px(Theme.compact ? 34 : 20)
        visible: desk.hasTools
        text: desk.pad.locked ? "" : paper.reading || desk.pad.toolHint
        size: paper.reading ? 14 : 13
        color: paper.reading ? Theme.accent : Theme.muted
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        verticalAlignment: Text.AlignTop
    }

    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: desk.visible && desk.pad.canUndo
        onActivated: desk.pad.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        enabled: desk.visible && desk.pad.canRedo
        onActivated: desk.pad.redo()
    }
}
