import QtQuick
import Fanlight.Kit

// A Repeater whose children go when it does. Otherwise they outlive the items that their bindings name.
Repeater {
    readonly property ObjectOwner owner: ObjectOwner {}

    Component.onDestruction: {
        const made = Array.from({ "length": count }, (_, index) => itemAt(index));
        model = 0;
        made.forEach(item => owner.adopt(item));
    }
}
