import QtQuick

// A Repeater whose children go when it does. Otherwise they outlive the items that their bindings name.
Repeater {
    Component.onDestruction: model = 0
}
