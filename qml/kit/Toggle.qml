import QtQuick
import Fanlight.Kit

Pressable {
    id: toggle

    property bool lit: false

    implicitWidth: Math.min(implicitContentWidth + Theme.px(42), Theme.widest)
    implicitHeight: Math.max(Theme.px(32), implicitContentHeight)
    leftPadding: mirrored ? 0 : Theme.px(42)
    background: null
    Accessible.role: Accessible.CheckBox
    Accessible.checked: lit

    contentItem: PlainText {
        Accessible.ignored: true
        text: toggle.text
        wrapMode: Text.Wrap
    }

    indicator: Rectangle {
        anchors.left: parent.left
        y: (toggle.height - height) / 2
        width: Theme.px(34)
        height: Theme.px(20)
        radius: height / 2
        color: toggle.lit ? Theme.prose : Theme.hovered
        border.width: toggle.visualFocus ? Theme.px(2) : 1
        border.color: toggle.visualFocus ? Theme.accent : Theme.outline

        Rectangle {
            x: toggle.lit !== toggle.mirrored ? parent.width - width - y : y
            y: Theme.px(3)
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            color: toggle.lit ? Theme.card : Theme.muted
        }
    }
}
