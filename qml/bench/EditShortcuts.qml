import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// The usual keys of an editor.
Item {
    id: keys

    required property Bench bench
    required property WorkFile file
    readonly property bool live: visible && enabled

    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: keys.live
        onActivated: keys.bench.editor.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: keys.live
        onActivated: keys.bench.editor.redo()
    }

    Shortcut {
        sequences: ["Ctrl+A"]
        enabled: keys.live
        onActivated: keys.bench.editor.selectAll()
    }

    Shortcut {
        sequences: ["Ctrl+C"]
        enabled: keys.live
        onActivated: keys.bench.copy()
    }

    Shortcut {
        sequences: ["Ctrl+X"]
        enabled: keys.live
        onActivated: keys.bench.cut()
    }

    Shortcut {
        sequences: ["Ctrl+V"]
        enabled: keys.live
        onActivated: keys.bench.paste()
    }

    Shortcut {
        sequences: ["Ctrl+D"]
        enabled: keys.live
        onActivated: keys.bench.duplicate()
    }

    Shortcut {
        sequences: ["Ctrl+S"]
        enabled: keys.live
        onActivated: keys.file.save()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+S"]
        enabled: keys.live
        onActivated: keys.file.saveAs()
    }
}
