pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Flow {
    id: bar

    // With large text there is room for only one of the palette and the inspector.
    readonly property bool narrow: width < Theme.px(860)
    property bool showsParts: true

    signal scenesWanted

    component Tool: Pill {
        size: 13
        inset: 10
    }

    component Gap: Item {
        width: Theme.px(8)
        height: 1
    }

    padding: Theme.px(6)
    leftPadding: Theme.px(10)
    spacing: Theme.px(3)

    Tool {
        objectName: "lab/scenes"
        text: qsTr("Scenes…")
        primary: true
        onClicked: bar.scenesWanted()
    }

    Tool {
        objectName: "lab/save"
        text: Lab.file.modified ? qsTr("Save •") : qsTr("Save")
        Accessible.name: qsTr("Save")
        onClicked: Lab.file.save()
    }

    Tool {
        objectName: "lab/saveAs"
        text: qsTr("Save as…")
        onClicked: Lab.file.saveAs()
    }

    Gap {}

    Tool {
        objectName: "lab/undo"
        text: qsTr("Undo")
        enabled: Lab.bench.editor.canUndo
        onClicked: Lab.bench.editor.undo()
    }

    Tool {
        objectName: "lab/redo"
        text: qsTr("Redo")
        enabled: Lab.bench.editor.canRedo
        onClicked: Lab.bench.editor.redo()
    }

    Gap {}

    Each {
        model: [["diagram", qsTr("Diagram")], ["arrows", qsTr("Arrows")], ["normals", qsTr("Normals")], ["extended", qsTr("Extend back")]]

        Tool {
            required property var modelData

            objectName: "lab/" + modelData[0]
            text: modelData[1]
            selected: Lab.bench.display[modelData[0]]
            onClicked: Lab.bench.toggle(modelData[0])
        }
    }

    Tool {
        objectName: "lab/snap"
        text: qsTr("Snap")
        selected: Lab.bench.snapping
        onClicked: Lab.bench.snapping = !Lab.bench.snapping
    }

    Gap {}

    Tool {
        objectName: "present"
        text: qsTr("Present")
        onClicked: Presenter.start()
    }

    Tool {
        objectName: "export"
        text: qsTr("Export…")
        onClicked: Exporter.offerBench(Lab.bench)
    }

    Tool {
        objectName: "toLesson"
        text: qsTr("Add to lesson…")
        onClicked: Lessons.captureBench(Lab.bench)
    }

    Tool {
        objectName: "lab/side"
        visible: bar.narrow
        text: bar.showsParts ? qsTr("Show values") : qsTr("Show parts")
        onClicked: bar.showsParts = !bar.showsParts
    }
}
