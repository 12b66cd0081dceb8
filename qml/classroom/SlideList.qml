pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Rectangle {
    id: list

    color: Theme.card

    Scroller {
        id: scroller

        width: list.width
        height: tools.y
        inset: Theme.px(10)
        spacing: Theme.px(4)

        TextBox {
            fieldName: "field/lessonTitle"
            width: scroller.innerWidth
            label: qsTr("The lesson's title")
            placeholder: label
            oneLine: true
            text: Lessons.title
            onEdited: typed => Lessons.title = typed
        }

        Each {
            model: Lessons.slides

            Pressable {
                id: entry

                required property int index
                required property string title
                required property string note
                readonly property bool current: index === Lessons.current

                objectName: "slide/" + index
                width: scroller.innerWidth
                height: Theme.px(50)
                Accessible.role: Accessible.ListItem
                Accessible.name: (index + 1) + ". " + title
                Accessible.selected: current
                onClicked: Lessons.current = index

                background: Rectangle {
                    radius: Theme.px(8)
                    color: entry.hovered || entry.current ? Theme.raised : "transparent"
                    border.width: entry.visualFocus ? Theme.px(2) : entry.current ? 1 : 0
                    border.color: entry.visualFocus ? Theme.text : Theme.accent
                }

                Column {
                    x: Theme.px(8)
                    anchors.verticalCenter: parent.verticalCenter
                    width: entry.width - 2 * x

                    Words {
                        width: parent.width
                        text: (entry.index + 1) + "  " + entry.title
                        font.weight: Font.Medium
                        elide: Text.ElideRight
                    }

                    Words {
                        width: parent.width
                        text: entry.note
                        size: 13
                        color: Theme.muted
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

        Pill {
            objectName: "slide/up"
            text: "↑"
            inset: 4
            enabled: Lessons.current > 0
            Accessible.name: qsTr("Move the slide earlier")
            onClicked: Lessons.move(-1)
        }

        Pill {
            objectName: "slide/down"
            text: "↓"
            inset: 4
            enabled: Lessons.current < Lessons.count - 1
            Accessible.name: qsTr("Move the slide later")
            onClicked: Lessons.move(1)
        }

        Pill {
            objectName: "slide/remove"
            text: qsTr("Remove")
            inset: 9
            enabled: Lessons.count > 0
            onClicked: Lessons.remove()
        }

        Pill {
            objectName: "slide/restore"
            text: qsTr("Put back")
            inset: 9
            visible: Lessons.canRestore
            onClicked: Lessons.restore()
        }
    }
}
