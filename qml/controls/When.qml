import QtQuick

// Makes its child only while a condition holds. Qt 6.4's Loader cannot make bound components.
Repeater {
    property bool holds: false

    model: holds ? 1 : 0
    // Otherwise the child outlives the items that its bindings name.
    Component.onDestruction: model = 0
}
