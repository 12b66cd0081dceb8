pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Lessons lessons
    readonly property int margin: Theme.px(10)

    component Tool: TextButton {
        size: 13
        inset: 10
    }

    objectName: "lessonsPage"
    Component.onCompleted: forceActiveFocus()

    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: page.lessons.file.save()
    }

    Flow {
        id: toolbar

        width: page.width
        padding: Theme.px(6)
        leftPadding: page.margin
        spacing: Theme.px(3)

        Tool {
            objectName: "lesson/present"
            text: qsTr("Present")
            key: "F5"
            primary: true
            enabled: page.lessons.count > 0
            onClicked: page.services.presentingWanted()
        }

        Tool {
            objectName: "lesson/new"
            text: qsTr("New, recent, or one of ours")
            onClicked: page.lessons.startEmpty()
        }

        Tool {
            text: qsTr("Open…")
            onClicked: page.services.openDialogWanted()
        }

        Tool {
            objectName: "lesson/save"
            text: page.lessons.file.modified ? qsTr("Save •") : qsTr("Save")
            Accessible.name: qsTr("Save")
            onClicked: page.lessons.file.save()
        }

        Tool {
            text: qsTr("Save as…")
            onClicked: page.lessons.file.saveAs()
        }

        Tool {
            objectName: "lesson/worksheet"
            text: qsTr("Worksheet PDF…")
            enabled: page.lessons.count > 0
            onClicked: page.lessons.print(false)
        }

        Tool {
            objectName: "lesson/key"
            text: qsTr("Answer key PDF…")
            enabled: page.lessons.count > 0
            onClicked: page.lessons.print(true)
        }
    }

    SlideList {
        id: list

        y: toolbar.height
        width: Math.min(Theme.px(256), page.width / 3)
        height: page.height - y
        lessons: page.lessons
    }

    ScrollColumn {
        id: desk

        anchors.fill: parent
        anchors.leftMargin: list.width
        anchors.topMargin: toolbar.height
        inset: page.margin
        spacing: Theme.px(6)

        Column {
            id: texts

            visible: page.lessons.count > 0
            spacing: desk.spacing

            TextBox {
                fieldName: "field/note"
                width: desk.innerWidth
                label: qsTr("Note for the class")
                placeholder: qsTr("A question or a note for the class")
                text: page.lessons.note
                onEdited: typed => page.lessons.note = typed
            }

            Row {
                spacing: desk.spacing

                TextBox {
                    fieldName: "field/answer"
                    width: desk.innerWidth - keep.width - revert.width - 2 * desk.spacing
                    label: qsTr("Answer")
                    placeholder: qsTr("The answer. With one, the slide's readouts start hidden.")
                    text: page.lessons.answer
                    onEdited: typed => page.lessons.answer = typed
                }

                Tool {
                    id: keep

                    objectName: "slide/keep"
                    text: qsTr("Keep changes")
                    primary: page.lessons.differs
                    enabled: page.lessons.differs
                    onClicked: page.lessons.keepChanges()
                }

                Tool {
                    id: revert

                    objectName: "slide/revert"
                    text: qsTr("Revert")
                    enabled: page.lessons.differs
                    onClicked: page.lessons.revert()
                }
            }
        }

        SlideView {
            width: desk.innerWidth
            height: Math.max(Theme.px(420), desk.height - texts.height - desk.spacing - 2 * page.margin)
            visible: page.lessons.count > 0
            figure: page.lessons.figure
            bench: visible ? page.lessons.bench : null
            gauges: page.lessons.gauges
        }

        Column {
            visible: page.lessons.count === 0
            padding: Theme.px(30)
            spacing: Theme.px(12)

            PlainText {
                width: Math.min(Theme.px(560), desk.innerWidth - 2 * parent.padding)
                bottomPadding: Theme.px(10)
                text: qsTr("A lesson is a run of live slides. Set up any figure, or anything in the lab, and press “Add to lesson”. Or start from one of ours:")
                size: 20
                font.family: Theme.serif
                color: Theme.prose
                wrapMode: Text.Wrap
            }

            ScopedRepeater {
                model: page.lessons.shipped

                TextButton {
                    required property string name
                    required property string title

                    objectName: "shipped/" + name
                    width: Math.min(implicitWidth, desk.innerWidth - 2 * Theme.px(30))
                    text: title
                    size: desk.width > Theme.px(640) ? 16 : 13
                    onClicked: page.lessons.startFrom(name)
                }
            }

            RecentFileList {
                width: desk.innerWidth - 2 * Theme.px(30)
                topPadding: Theme.px(12)
                format: "fanlight-lesson"
                services: page.services
            }
        }
    }

    Leftovers {
        file: page.lessons.file
    }
}
