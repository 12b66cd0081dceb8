pragma ComponentBehavior: Bound
import Fanlight.Kit
import Fanlight.Lab

ToolBar {
    id: bar

    required property Services services
    required property Lab lab
    property bool showsLedger: false
    property bool solid: false

    signal scenesWanted

    FileMenu {
        name: "lab"
        services: bar.services
        file: bar.lab.file
        newLabel: qsTr("New, empty bench")
        onNewWanted: bar.lab.startEmpty()

        Rule {}

        MenuItem {
            objectName: "export"
            text: qsTr("Export a picture…")
            symbol: "download"
            onClicked: bar.services.exportWanted(bar.lab.bench.subject())
        }

        MenuItem {
            objectName: "print"
            text: qsTr("Print…")
            symbol: "printer"
            key: "Ctrl+P"
            onClicked: bar.services.printWanted(bar.lab.bench.subject())
        }

        MenuItem {
            objectName: "toLesson"
            text: qsTr("Add to lesson…")
            symbol: "collection"
            onClicked: bar.services.slideWanted(bar.lab.bench.subject())
        }
    }

    QuietButton {
        objectName: "lab/scenes"
        text: qsTr("Scenes")
        symbol: "image"
        labelled: !Theme.compact
        onClicked: bar.scenesWanted()
    }

    Gap {}

    UndoButtons {
        name: "lab"
        canUndo: bar.lab.bench.editor.canUndo
        canRedo: bar.lab.bench.editor.canRedo
        onUndone: bar.lab.bench.editor.undo()
        onRedone: bar.lab.bench.editor.redo()
    }

    Gap {}

    Choice {
        objectName: "lab"
        options: [qsTr("Rays"), qsTr("Waves"), qsTr("3D")]
        names: ["rays", "waves", "3d"]
        current: bar.lab.bench.waves.on ? 1 : bar.solid ? 2 : 0
        onChosen: index => {
            bar.lab.bench.waves.on = index === 1;
            bar.solid = index === 2;
        }
    }

    MenuButton {
        objectName: "lab/show"
        text: qsTr("Show")
        symbol: "eye"
        labelled: !Theme.compact

        ScopedRepeater {
            model: [["diagram", qsTr("A diagram, in ink")], ["arrows", qsTr("Arrows")], ["normals", qsTr("Normals")], ["angles", qsTr("Angles")], ["extended", qsTr("Rays extended back")]]

            MenuItem {
                required property var modelData

                objectName: "lab/" + modelData[0]
                text: modelData[1]
                visible: !bar.lab.bench.waves.on && (modelData[0] !== "diagram" || bar.lab.bench.canGlow)
                ticks: true
                ticked: bar.lab.bench.display[modelData[0]]
                onClicked: bar.lab.bench.toggle(modelData[0])
            }
        }

        MenuItem {
            objectName: "lab/ledger"
            visible: !bar.lab.bench.waves.on
            text: qsTr("Where the light goes")
            ticks: true
            ticked: bar.showsLedger
            onClicked: bar.showsLedger = !bar.showsLedger
        }

        MenuItem {
            objectName: "lab/snap"
            text: qsTr("A grid to snap to")
            ticks: true
            ticked: bar.lab.bench.snapping
            onClicked: bar.lab.bench.snapping = !bar.lab.bench.snapping
        }
    }

    Gap {}

    QuietButton {
        objectName: "present"
        visible: !Theme.tiny
        text: qsTr("Present")
        symbol: "easel"
        labelled: !Theme.compact
        key: Abilities.ownsKeys ? "F5" : ""
        onClicked: bar.services.presentingWanted()
    }
}
