import QtQuick
import Fanlight.Kit

// Plain text that wraps.
PlainText {
    color: Theme.prose
    wrapMode: Text.Wrap
}
