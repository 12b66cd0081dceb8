import QtQuick

// Makes its child anew for each subject, and not at all for none. The child gets it as `modelData`.
Repeater {
    property QtObject subject: null

    model: subject ? [subject] : []
    // As in When.
    Component.onDestruction: model = 0
}
