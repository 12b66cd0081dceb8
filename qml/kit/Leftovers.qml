pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Kit

// Offers the unsaved work of other windows that have gone.
ScrollColumn {
    id: card

    required property WorkFile file
    property bool postponed: false

    width: Math.min(Theme.px(520), parent.width - Theme.px(20))
    height: Math.min(implicitHeight, parent.height / 2)
    x: Math.round((parent.width - width) / 2)
    y: Theme.px(56)
    visible: rows.count > 0 && !postponed
    radius: Theme.px(10)
    color: Theme.card
    border.color: Theme.accent
    solid: true
    inset: Theme.px(12)
    spacing: Theme.px(6)

    RowLayout {
        width: card.innerWidth

        Heading {
            Layout.fillWidth: true
            text: qsTr("There is more work that was never saved.")
            wrapMode: Text.Wrap
        }

        QuietButton {
            text: qsTr("Later")
            onClicked: card.postponed = true
        }
    }

    ScopedRepeater {
        id: rows

        model: card.file.leftovers

        RowLayout {
            id: row

            required property int index
            required property string name
            required property string time

            width: card.innerWidth
            spacing: Theme.px(6)

            PlainText {
                Layout.fillWidth: true
                text: row.name + " · " + row.time
                elide: Text.ElideMiddle
            }

            PrimaryButton {
                objectName: "leftover/open/" + row.index
                once: true
                text: qsTr("Open")
                onClicked: card.file.openLeftover(row.index)
            }

            TextButton {
                objectName: "leftover/discard/" + row.index
                once: true
                text: qsTr("Discard")
                onClicked: card.file.discardLeftover(row.index)
            }
        }
    }
}
