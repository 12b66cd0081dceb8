pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Lessons lessons
    readonly property int margin: Theme.px(10)

    objectName: "lessonsPage"
    Component.onCompleted: forceActiveFocus()

    ToolBar {
        id: toolbar

        width: page.width

        ToolButton {
            objectName: "lesson/present"
            text: qsTr("Present")
            key: Abilities.ownsKeys ? "F5" : ""
            primary: true
            enabled: page.lessons.count > 0
            onClicked: page.services.presentingWanted()
        }

        ToolButton {
            objectName: "lesson/new"
            text: qsTr("New, recent, or one of ours")
            onClicked: page.lessons.startEmpty()
        }

        ToolButton {
            text: qsTr("Open…")
            onClicked: page.services.openDialogWanted()
        }

        SaveButtons {
            name: "lesson"
            file: page.lessons.file
        }

        ToolButton {
            objectName: "lesson/worksheet"
            text: qsTr("Worksheet PDF…")
            enabled: page.lessons.count > 0
            onClicked: page.lessons.print(false)
        }

        ToolButton {
            objectName: "lesson/key"
            text: qsTr("Answer key PDF…")
            enabled: page.lessons.count > 0
            onClicked: page.lessons.print(true)
        }
    }

    SlideList {
        id: list

        anchors.left: parent.left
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

        Stack {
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

            RowLayout {
                width: desk.innerWidth
                spacing: desk.spacing

                TextBox {
                    fieldName: "field/answer"
                    Layout.fillWidth: true
                    label: qsTr("Answer")
                    placeholder: qsTr("The answer. With one, the slide's readouts start hidden.")
                    text: page.lessons.answer
                    onEdited: typed => page.lessons.answer = typed
                }

                ToolButton {
                    objectName: "slide/keep"
                    text: qsTr("Keep changes")
                    primary: page.lessons.differs
                    enabled: page.lessons.differs
                    onClicked: page.lessons.keepChanges()
                }

                ToolButton {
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

        Stack {
            visible: page.lessons.count === 0
            padding: Theme.px(30)
            spacing: Theme.px(12)

            Paragraph {
                width: Math.min(Theme.px(560), desk.innerWidth - 2 * parent.padding)
                bottomPadding: Theme.px(10)
                text: qsTr("A lesson is a run of live slides. Set up any figure, or anything in the lab, and press “Add to lesson”. Or start from one of ours:")
                size: 20
                font.family: Theme.serif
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
