import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit
import Fanlight.Shell

// One figure or scene, in a frame on someone else's page.
Item {
    id: page

    required property Embed embed

    objectName: "embedPage"

    RowLayout {
        id: header

        x: Theme.px(12)
        y: Theme.px(6)
        width: page.width - 2 * x
        spacing: Theme.px(4)

        Stack {
            Layout.fillWidth: true

            Heading {
                width: parent.width
                text: page.embed.title
                size: 16
                elide: Text.ElideRight
            }

            PlainText {
                width: parent.width
                text: page.embed.figure?.hint ?? qsTr("Drag any part")
                color: Theme.accent
                elide: Text.ElideRight
            }
        }

        TextButton {
            objectName: "embed/reset"
            text: qsTr("Reset")
            onClicked: page.embed.reset()
        }

        QuietButton {
            objectName: "embed/open"
            text: qsTr("Open in Fanlight")
            onClicked: page.embed.openFully()
        }
    }

    Binding {
        target: page.embed
        property: "moreAbove"
        value: picture.position > 0
    }

    Binding {
        target: page.embed
        property: "moreBelow"
        value: picture.position < Math.floor(picture.furthest)
    }

    SlideView {
        id: picture

        anchors.fill: parent
        anchors.margins: Theme.px(6)
        anchors.topMargin: header.height + 2 * header.y
        figure: page.embed.figure
        bench: page.embed.bench
        gauges: page.embed.gauges
    }
}
