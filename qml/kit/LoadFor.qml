import QtQuick
import Fanlight.Kit

// Makes its child anew for each subject, and not at all for none. The child gets it as `modelData`.
ScopedRepeater {
    property QtObject subject: null

    model: subject ? [subject] : []
}
