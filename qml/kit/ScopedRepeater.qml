import QtQuick
import Fanlight.Kit

// A Repeater that owns its children. Otherwise they outlive the items that their bindings name.
Repeater {
    readonly property ObjectOwner owner: ObjectOwner {}

    onItemAdded: (index, item) => owner.adopt(item)
}
