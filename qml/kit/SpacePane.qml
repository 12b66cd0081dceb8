import QtQuick
import Fanlight.Kit
import Fanlight.Meshes

// A Space in three dimensions or, where it cannot be drawn, the reason why.
Item {
    id: pane

    required property Space space
    property bool moving: false
    property Item keeper: null
    // Smooth edges cost a software rasteriser too much while things move.
    readonly property bool draft: moving && Preferences.quality < 3

    function fit(): void {
        loader.width = width;
        loader.height = height;
    }

    function keepSpace(root: Item): void {
        if (space.needsKeeper)
            keeper = Array.from(root.children).find(child => child.objectName === "spaceKeeper") ?? Qt.createComponent("qrc:/qt/qml/Fanlight/Space/SpaceKeeper.qml").createObject(root);
    }

    // The keeper's next frame frees what this view used.
    Component.onDestruction: keeper?.update()
    // Qt 6.10 never frees the context of a binding that is passed to a Loader.
    onDraftChanged: {
        if (loader.item)
            (loader.item as Item).antialiasing = !draft;
    }
    onWidthChanged: resizing.restart()
    onHeightChanged: resizing.restart()

    // By name, so that Quick3D is not loaded until a 3D view is wanted.
    Loader {
        id: loader

        transform: Scale {
            xScale: pane.width / Math.max(1, loader.width)
            yScale: pane.height / Math.max(1, loader.height)
        }
    }

    // A frame late: Qt 6.10 crashes when one 3D view opens as another closes.
    Connections {
        function onFrameSwapped(): void {
            pane.fit();
            pane.keepSpace(pane.Window.contentItem);
            loader.setSource("qrc:/qt/qml/Fanlight/Space/SpaceView.qml", { "space": pane.space, "antialiasing": !pane.draft });
        }

        target: pane.Window.window
        enabled: Preferences.graphicsProblem === "" && loader.status === Loader.Null
    }

    // Until its last view closes, Quick3D keeps pipelines for every size that it has drawn at. So
    // the picture is only stretched while a window's edge is being dragged.
    Timer {
        id: resizing

        interval: 250
        onTriggered: pane.fit()
    }

    GraphicsNotice {}
}
