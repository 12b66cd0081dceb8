pragma ComponentBehavior: Bound
import Fanlight.Kit
import Fanlight.Lab

ToolBar {
    id: bar

    required property Services services
    required property Lab lab
    // With large text there is room for only one of the palette and the inspector.
    readonly property bool narrow: width < Theme.px(860)
    property bool showsParts: true
    // There the rarer buttons also wait behind one, to leave the bench its height.
    property bool expanded: false
    readonly property bool showsAll: !narrow || expanded

    signal scenesWanted

    ToolButton {
        objectName: "lab/scenes"
        text: qsTr("Scenes…")
        primary: true
        onClicked: bar.scenesWanted()
    }

    SaveButtons {
        name: "lab"
        file: bar.lab.file
    }

    Gap {}

    ToolButton {
        objectName: "lab/undo"
        text: qsTr("Undo")
        enabled: bar.lab.bench.editor.canUndo
        onClicked: bar.lab.bench.editor.undo()
    }

    ToolButton {
        objectName: "lab/redo"
        text: qsTr("Redo")
        enabled: bar.lab.bench.editor.canRedo
        onClicked: bar.lab.bench.editor.redo()
    }

    Gap {}

    ToolButton {
        objectName: "lab/rays"
        text: qsTr("Rays")
        selected: !bar.lab.bench.waves.on
        onClicked: bar.lab.bench.waves.on = false
    }

    ToolButton {
        objectName: "lab/waves"
        text: qsTr("Waves")
        selected: bar.lab.bench.waves.on
        onClicked: bar.lab.bench.waves.on = true
    }

    Gap {}

    ScopedRepeater {
        model: [["diagram", qsTr("Diagram")], ["arrows", qsTr("Arrows")], ["normals", qsTr("Normals")], ["angles", qsTr("Angles")], ["extended", qsTr("Extend back")]]

        ToolButton {
            required property var modelData

            objectName: "lab/" + modelData[0]
            text: modelData[1]
            visible: bar.showsAll && !bar.lab.bench.waves.on && (modelData[0] !== "diagram" || bar.lab.bench.canGlow)
            selected: bar.lab.bench.display[modelData[0]]
            onClicked: bar.lab.bench.toggle(modelData[0])
        }
    }

    ToolButton {
        objectName: "lab/snap"
        visible: bar.showsAll
        text: qsTr("Snap")
        selected: bar.lab.bench.snapping
        onClicked: bar.lab.bench.snapping = !bar.lab.bench.snapping
    }

    Gap {}

    ToolButton {
        objectName: "present"
        visible: bar.showsAll
        text: qsTr("Present")
        onClicked: bar.services.presentingWanted()
    }

    ToolButton {
        objectName: "print"
        visible: bar.showsAll
        text: qsTr("Print…")
        onClicked: bar.services.printWanted(bar.lab.bench.subject())
    }

    ToolButton {
        objectName: "export"
        text: qsTr("Export…")
        onClicked: bar.services.exportWanted(bar.lab.bench.subject())
    }

    ToolButton {
        objectName: "toLesson"
        visible: bar.showsAll
        text: qsTr("Add to lesson…")
        onClicked: bar.services.slideWanted(bar.lab.bench.subject())
    }

    ToolButton {
        objectName: "lab/side"
        visible: bar.narrow
        text: bar.showsParts ? qsTr("Show values") : qsTr("Show parts")
        onClicked: bar.showsParts = !bar.showsParts
    }

    ToolButton {
        objectName: "lab/more"
        visible: bar.narrow
        text: qsTr("More")
        selected: bar.expanded
        onClicked: bar.expanded = !bar.expanded
    }
}
