import Fanlight.Kit

Choice {
    label: qsTr("Theme")
    labelWidth: Theme.px(84)
    options: [qsTr("Dark"), qsTr("Light"), qsTr("High contrast")]
}
