import QtQuick
import Fanlight.Kit

// A medal, or its outline while none has been won.
Icon {
    property int rank: 0

    name: rank > 0 ? "award-fill" : "award"
    color: [Theme.outline, "#c98a55", "#c9d1dc", "#ffd24a"][rank]
}
