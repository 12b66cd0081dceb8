import Fanlight.Kit

TextBox {
    height: Theme.px(Abilities.touchScreen ? 38 : 32)
    indent: Theme.px(22)
    clip: true

    Icon {
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(9)
        anchors.verticalCenter: parent.verticalCenter
        name: "search"
        size: 13
        color: Theme.muted
    }
}
