pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench

// The usual keys of an editor.
Item {
    id: keys

    required property Bench bench

    component Key: Shortcut {
        enabled: keys.visible && keys.enabled
    }

    Key {
        sequences: ["Ctrl+Z"]
        onActivated: keys.bench.editor.undo()
    }

    Key {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: keys.bench.editor.redo()
    }

    Key {
        sequences: ["Ctrl+A"]
        onActivated: keys.bench.editor.selectAll()
    }

    Key {
        sequences: ["Ctrl+C"]
        onActivated: keys.bench.copy()
    }

    Key {
        sequences: ["Ctrl+X"]
        onActivated: keys.bench.cut()
    }

    Key {
        sequences: ["Ctrl+V"]
        onActivated: keys.bench.paste()
    }

    Key {
        sequences: ["Ctrl+D"]
        onActivated: keys.bench.duplicate()
    }
}
