import QtQuick
import Fanlight.Kit

// A few words about a control, a moment after the pointer or the keyboard has come to it.
Item {
    id: holder

    required property Item owner
    property string text: ""

    Timer {
        interval: 450
        running: true
        onTriggered: {
            const top = holder.Window.contentItem;
            const at = holder.owner.mapToItem(top, holder.owner.width / 2, 0);
            const below = at.y + holder.owner.height + Theme.px(6);
            tip.parent = top;
            tip.x = Math.round(Math.max(4, Math.min(top.width - tip.width - 4, at.x - tip.width / 2)));
            tip.y = Math.round(below + tip.height < top.height ? below : at.y - tip.height - Theme.px(6));
            tip.visible = true;
        }
    }

    Rectangle {
        id: tip

        objectName: "toolTip"
        z: 20
        width: words.width
        height: words.height
        visible: false
        radius: Theme.px(6)
        color: Theme.text

        PlainText {
            id: words

            Accessible.ignored: true
            width: Math.min(implicitWidth, Theme.px(280))
            padding: Theme.px(7)
            text: holder.text
            size: 13
            color: Theme.page
            wrapMode: Text.Wrap
        }
    }
}
