import Fanlight.Kit

Choice {
    objectName: "quality"
    label: qsTr("Graphics")
    options: [qsTr("Auto"), qsTr("Low"), qsTr("Medium"), qsTr("High"), qsTr("Top")]
    current: Preferences.quality
    onChosen: index => Preferences.quality = index
}
