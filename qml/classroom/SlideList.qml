pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Rectangle {
    id: list

    required property Lessons lessons

    color: Theme.card

    ScrollColumn {
        id: scroller

        width: list.width
        height: tools.y
        inset: Theme.px(10)
        spacing: Theme.px(4)

        TextBox {
            fieldName: "field/lessonTitle"
            width: scroller.innerWidth
            label: qsTr("The lesson's title")
            text: list.lessons.title
            onEdited: typed => list.lessons.title = typed
        }

        ScopedRepeater {
            model: list.lessons.slides

            Pressable {
                id: entry

                required property int index
                required property string title
                required property string note

                objectName: "slide/" + index
                width: scroller.innerWidth
                height: Theme.px(50)
                Accessible.role: Accessible.ListItem
                Accessible.name: Theme.numeral(index + 1) + ". " + title
                Accessible.selected: selected
                onClicked: list.lessons.current = index
                selected: index === list.lessons.current
                ground: selected ? Theme.raised : "transparent"

                Stack {
                    x: Theme.px(8)
                    anchors.verticalCenter: parent.verticalCenter
                    width: entry.width - 2 * x

                    PlainText {
                        width: parent.width
                        text: Theme.numeral(entry.index + 1) + "  " + entry.title
                        font.weight: Font.Medium
                        elide: Text.ElideRight
                    }

                    Label {
                        width: parent.width
                        text: entry.note
                        size: 13
                        elide: Text.ElideRight
                    }
                }
            }
        }
    }

    Flow {
        id: tools

        y: list.height - height
        width: list.width
        padding: Theme.px(10)
        spacing: Theme.px(4)

        TextButton {
            objectName: "slide/addText"
            text: qsTr("Text slide")
            inset: 9
            onClicked: list.lessons.addText()
        }

        TextButton {
            objectName: "slide/duplicate"
            text: qsTr("Duplicate")
            inset: 9
            enabled: list.lessons.count > 0
            onClicked: list.lessons.duplicate()
        }

        TextButton {
            objectName: "slide/up"
            text: "↑"
            inset: 4
            enabled: list.lessons.current > 0
            Accessible.name: qsTr("Move the slide earlier")
            onClicked: list.lessons.move(-1)
        }

        TextButton {
            objectName: "slide/down"
            text: "↓"
            inset: 4
            enabled: list.lessons.current < list.lessons.count - 1
            Accessible.name: qsTr("Move the slide later")
            onClicked: list.lessons.move(1)
        }

        TextButton {
            objectName: "slide/remove"
            once: true
            text: qsTr("Remove")
            inset: 9
            enabled: list.lessons.count > 0
            onClicked: list.lessons.remove()
        }

        TextButton {
            objectName: "slide/restore"
            text: qsTr("Put back")
            inset: 9
            visible: list.lessons.canRestore
            onClicked: list.lessons.restore()
        }
    }
}
