import Fanlight
import Fanlight.Models

Choice {
    objectName: "quality"
    label: qsTr("Graphics")
    options: [qsTr("Auto"), qsTr("Low"), qsTr("Medium"), qsTr("High"), qsTr("Top")]
    current: Shell.quality
    onChosen: index => Shell.quality = index
}
