import QtQuick
import Fanlight.Kit

// A heading that shows and hides its children. It stays as it is left, even between runs.
Stack {
    id: fold

    // It is remembered by this, which has no spaces. With none, it cannot be closed.
    required property string key
    property string title: ""
    property bool startsOpen: false
    property alias innerSpacing: body.spacing
    readonly property bool open: key === "" || startsOpen !== Array.from(Preferences.turnedFolds).includes(key)
    default property alias content: body.data

    signal opened

    spacing: Theme.px(2)

    Pressable {
        id: heading

        readonly property bool expanded: fold.open

        objectName: fold.key
        width: fold.width
        height: Math.max(Theme.px(Abilities.touchScreen ? 36 : 26), caption.implicitHeight)
        enabled: fold.key !== ""
        text: fold.title
        radius: 6
        onClicked: {
            Preferences.turnFold(fold.key);
            if (fold.open)
                fold.opened();
        }

        Icon {
            id: arrow

            anchors.left: parent.left
            anchors.leftMargin: Theme.px(2)
            anchors.verticalCenter: parent.verticalCenter
            name: fold.open ? "chevron-down" : heading.mirrored ? "chevron-left" : "chevron-right"
            size: 11
            color: Theme.muted
        }

        Paragraph {
            id: caption

            Accessible.ignored: true
            anchors.left: arrow.right
            anchors.right: parent.right
            anchors.leftMargin: Theme.px(6)
            height: heading.height
            text: fold.title
            size: 13
            font.weight: Font.Medium
        }
    }

    Stack {
        id: body

        readonly property Item opener: heading

        width: fold.width
        visible: fold.open
    }
}
