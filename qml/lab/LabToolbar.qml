pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Lab

Flow {
    id: bar

    required property Services services
    required property Lab lab
    // With large text there is room for only one of the palette and the inspector.
    readonly property bool narrow: width < Theme.px(860)
    property bool showsParts: true

    signal scenesWanted

    component Tool: TextButton {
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
        text: bar.lab.file.modified ? qsTr("Save •") : qsTr("Save")
        Accessible.name: qsTr("Save")
        onClicked: bar.lab.file.save()
    }

    Tool {
        objectName: "lab/saveAs"
        text: qsTr("Save as…")
        onClicked: bar.lab.file.saveAs()
    }

    Gap {}

    Tool {
        objectName: "lab/undo"
        text: qsTr("Undo")
        enabled: bar.lab.bench.editor.canUndo
        onClicked: bar.lab.bench.editor.undo()
    }

    Tool {
        objectName: "lab/redo"
        text: qsTr("Redo")
        enabled: bar.lab.bench.editor.canRedo
        onClicked: bar.lab.bench.editor.redo()
    }

    Gap {}

    ScopedRepeater {
        model: [["diagram", qsTr("Diagram")], ["arrows", qsTr("Arrows")], ["normals", qsTr("Normals")], ["extended", qsTr("Extend back")]]

        Tool {
            required property var modelData

            objectName: "lab/" + modelData[0]
            text: modelData[1]
            selected: bar.lab.bench.display[modelData[0]]
            onClicked: bar.lab.bench.toggle(modelData[0])
        }
    }

    Tool {
        objectName: "lab/snap"
        text: qsTr("Snap")
        selected: bar.lab.bench.snapping
        onClicked: bar.lab.bench.snapping = !bar.lab.bench.snapping
    }

    Gap {}

    Tool {
        objectName: "present"
        text: qsTr("Present")
        onClicked: bar.services.presentingWanted()
    }

    Tool {
        objectName: "export"
        text: qsTr("Export…")
        onClicked: bar.services.exportWanted(bar.lab.bench.subject())
    }

    Tool {
        objectName: "toLesson"
        text: qsTr("Add to lesson…")
        onClicked: bar.services.slideWanted(bar.lab.bench.subject())
    }

    Tool {
        objectName: "lab/side"
        visible: bar.narrow
        text: bar.showsParts ? qsTr("Show values") : qsTr("Show parts")
        onClicked: bar.showsParts = !bar.showsParts
    }
}
