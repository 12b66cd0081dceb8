pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// A few lines under a caption, each with a bar. It takes no room while there are none.
Stack {
    id: list

    property alias caption: caption.text
    property alias rows: bars.model
    property color ink: Theme.warning

    visible: bars.count > 0
    spacing: Theme.px(3)

    Caption {
        id: caption
    }

    ScopedRepeater {
        id: bars

        RowLayout {
            id: bar

            required property int index
            required property string text
            required property real share

            width: list.width
            spacing: Theme.px(8)

            Meter {
                Layout.preferredWidth: Theme.px(70)
                share: bar.share
                ink: list.ink
            }

            Paragraph {
                objectName: list.objectName + "/" + bar.index
                Layout.fillWidth: true
                text: bar.text
                color: Theme.text
                maximumLineCount: 2
                elide: Text.ElideRight
            }
        }
    }
}
