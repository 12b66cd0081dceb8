pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

FocusScope {
    id: page

    readonly property int margin: Theme.px(10)

    component Tool: Pill {
        size: 13
        inset: 10
    }

    objectName: "lessonsPage"
    Component.onCompleted: forceActiveFocus()

    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: Lessons.file.save()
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
            enabled: Lessons.count > 0
            onClicked: Presenter.start()
        }

        Tool {
            objectName: "lesson/new"
            text: qsTr("New, recent, or one of ours")
            onClicked: Lessons.startEmpty()
        }

        Tool {
            text: qsTr("Open…")
            onClicked: Opener.ask()
        }

        Tool {
            objectName: "lesson/save"
            text: Lessons.file.modified ? qsTr("Save •") : qsTr("Save")
            Accessible.name: qsTr("Save")
            onClicked: Lessons.file.save()
        }

        Tool {
            text: qsTr("Save as…")
            onClicked: Lessons.file.saveAs()
        }

        Tool {
            objectName: "lesson/worksheet"
            text: qsTr("Worksheet PDF…")
            enabled: Lessons.count > 0
            onClicked: Lessons.print(false)
        }

        Tool {
            objectName: "lesson/key"
            text: qsTr("Answer key PDF…")
            enabled: Lessons.count > 0
            onClicked: Lessons.print(true)
        }
    }

    SlideList {
        id: list

        y: toolbar.height
        width: Math.min(Theme.px(256), page.width / 3)
        height: page.height - y
    }

    Scroller {
        id: desk

        anchors.fill: parent
        anchors.leftMargin: list.width
        anchors.topMargin: toolbar.height
        inset: page.margin
        spacing: Theme.px(6)

        Column {
            id: texts

            visible: Lessons.count > 0
            spacing: desk.spacing

            TextBox {
                fieldName: "field/note"
                width: desk.innerWidth
                label: qsTr("Note for the class")
                placeholder: qsTr("A question or a note for the class")
                text: Lessons.note
                onEdited: typed => Lessons.note = typed
            }

            Row {
                spacing: desk.spacing

                TextBox {
                    fieldName: "field/answer"
                    width: desk.innerWidth - keep.width - revert.width - 2 * desk.spacing
                    label: qsTr("Answer")
                    placeholder: qsTr("The answer. With one, the slide's readouts start hidden.")
                    text: Lessons.answer
                    onEdited: typed => Lessons.answer = typed
                }

                Tool {
                    id: keep

                    objectName: "slide/keep"
                    text: qsTr("Keep changes")
                    primary: Lessons.differs
                    enabled: Lessons.differs
                    onClicked: Lessons.keepChanges()
                }

                Tool {
                    id: revert

                    objectName: "slide/revert"
                    text: qsTr("Revert")
                    enabled: Lessons.differs
                    onClicked: Lessons.revert()
                }
            }
        }

        SlideView {
            width: desk.innerWidth
            height: Math.max(Theme.px(420), desk.height - texts.height - desk.spacing - 2 * page.margin)
            visible: Lessons.count > 0
            figure: Lessons.figure
            bench: visible ? Lessons.bench : null
            gauges: Lessons.gauges
        }

        Column {
            visible: Lessons.count === 0
            padding: Theme.px(30)
            spacing: Theme.px(12)

            Words {
                width: Math.min(Theme.px(560), desk.innerWidth - 2 * parent.padding)
                bottomPadding: Theme.px(10)
                text: qsTr("A lesson is a run of live slides. Set up any figure, or anything in the lab, and press “Add to lesson”. Or start from one of ours:")
                size: 20
                font.family: Theme.serif
                color: Theme.prose
                wrapMode: Text.Wrap
            }

            Each {
                model: Lessons.shipped

                Pill {
                    required property string name
                    required property string title

                    objectName: "shipped/" + name
                    width: Math.min(implicitWidth, desk.innerWidth - 2 * Theme.px(30))
                    text: title
                    size: desk.width > Theme.px(640) ? 16 : 13
                    onClicked: Lessons.startFrom(name)
                }
            }

            RecentFiles {
                width: desk.innerWidth - 2 * Theme.px(30)
                topPadding: Theme.px(12)
                format: "fanlight-lesson"
            }
        }
    }

    Leftovers {
        file: Lessons.file
    }
}
