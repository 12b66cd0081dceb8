pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Rectangle {
    id: list

    required property Lessons lessons

    signal chosen
    signal slideWanted(asks: bool)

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
                required property string kind
                required property bool pictured
                required property var subject

                objectName: "slide/" + index
                width: scroller.innerWidth
                height: Theme.px(60)
                Accessible.role: Accessible.ListItem
                Accessible.name: Theme.numeral(index + 1) + ". " + title
                Accessible.description: kind
                Accessible.selected: selected
                selected: index === list.lessons.current
                ground: selected ? Theme.raised : "transparent"
                onClicked: {
                    list.lessons.current = index;
                    list.chosen();
                }

                Rectangle {
                    id: picture

                    anchors.left: parent.left
                    anchors.leftMargin: y
                    y: Theme.px(5)
                    width: Theme.px(72)
                    height: entry.height - 2 * y
                    radius: Theme.px(4)
                    color: Theme.well

                    Thumbnail {
                        anchors.fill: parent
                        visible: entry.pictured
                        subject: entry.subject
                        unit: 0.7 * Theme.unit
                    }

                    Label {
                        Accessible.ignored: true
                        leftPadding: Theme.px(3)
                        text: Theme.numeral(entry.index + 1)
                        size: 12
                    }
                }

                Stack {
                    anchors.left: picture.right
                    anchors.right: parent.right
                    anchors.margins: Theme.px(7)
                    anchors.verticalCenter: parent.verticalCenter

                    PlainText {
                        Accessible.ignored: true
                        width: parent.width
                        text: entry.title
                        size: 13
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                        elide: Text.ElideRight
                    }

                    Label {
                        Accessible.ignored: true
                        width: parent.width
                        visible: text !== ""
                        text: entry.kind
                        size: 12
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
            objectName: "slide/addQuestion"
            text: qsTr("Question")
            symbol: "plus-lg"
            Accessible.name: qsTr("Add a question")
            onClicked: list.slideWanted(true)
        }

        TextButton {
            objectName: "slide/add"
            text: qsTr("Slide")
            symbol: "plus-lg"
            Accessible.name: qsTr("Add a slide")
            onClicked: list.slideWanted(false)
        }

        Row {
            visible: list.lessons.count > 0 || list.lessons.canRestore

            IconButton {
                objectName: "slide/up"
                text: qsTr("Move the slide earlier")
                symbol: "arrow-up"
                enabled: list.lessons.current > 0
                onClicked: list.lessons.move(-1)
            }

            IconButton {
                objectName: "slide/down"
                text: qsTr("Move the slide later")
                symbol: "arrow-down"
                enabled: list.lessons.current < list.lessons.count - 1
                onClicked: list.lessons.move(1)
            }

            IconButton {
                objectName: "slide/duplicate"
                text: qsTr("Duplicate the slide")
                symbol: "files"
                enabled: list.lessons.count > 0
                onClicked: list.lessons.duplicate()
            }

            IconButton {
                objectName: "slide/remove"
                once: true
                text: qsTr("Remove the slide")
                symbol: "trash"
                enabled: list.lessons.count > 0
                onClicked: list.lessons.remove()
            }

            IconButton {
                objectName: "slide/restore"
                text: qsTr("Put back the slide that was removed")
                symbol: "arrow-counterclockwise"
                enabled: list.lessons.canRestore
                onClicked: list.lessons.restore()
            }
        }
    }
}
