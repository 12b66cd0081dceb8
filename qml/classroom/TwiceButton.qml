import QtQuick
import Fanlight.Kit

// For what cannot be undone. The first press warns, and a second one soon after does it.
ToolButton {
    required property string label
    required property string warning

    signal confirmed

    once: true
    text: waiting.running ? warning : label
    onClicked: {
        waiting.running = !waiting.running;
        if (!waiting.running)
            confirmed();
    }

    Timer {
        id: waiting

        interval: 10000
    }
}
