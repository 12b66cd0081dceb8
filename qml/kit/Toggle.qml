import QtQuick
import Fanlight.Kit

Pressable {
    id: toggle

    property bool lit: false

    implicitWidth: words.width + Theme.px(42)
    implicitHeight: Math.max(Theme.px(32), words.implicitHeight)
    background: null
    Accessible.role: Accessible.CheckBox
    Accessible.checked: lit

    PlainText {
        id: words

        Accessible.ignored: true
        anchors.right: parent.right
        width: Math.min(implicitWidth, Theme.widest - Theme.px(42))
        height: toggle.height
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
