import QtQuick
import Fanlight
import Fanlight.Models

// A Space in three dimensions or, where it cannot be drawn, the reason why.
Item {
    id: pane

    required property Space space
    property bool moving: false
    // Smooth edges cost a software rasteriser too much while things move.
    readonly property bool draft: moving && Shell.quality < 3

    // By name, so that Quick3D is not loaded until a 3D view is wanted.
    Loader {
        anchors.fill: parent
        Component.onCompleted: {
            if (Shell.graphicsProblem === "")
                setSource("SpaceView.qml", { "space": pane.space, "antialiasing": Qt.binding(() => !pane.draft) });
        }
    }

    GraphicsNotice {}
}
