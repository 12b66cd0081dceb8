pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Lessons lessons
    required property Vote vote
    property bool handingOut: false
    readonly property bool marking: lessons.markBook.shown
    readonly property bool hasSlides: lessons.count > 0

    signal linkWanted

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
            enabled: page.hasSlides
            onClicked: page.services.presentingWanted()
        }

        ToolButton {
            objectName: "lesson/write"
            text: qsTr("Write")
            selected: !page.marking
            onClicked: page.lessons.markBook.shown = false
        }

        ToolButton {
            objectName: "lesson/handOut"
            text: qsTr("Hand out or print…")
            enabled: page.hasSlides
            onClicked: {
                page.lessons.markBook.shown = false;
                page.handingOut = page.lessons.isReady();
            }
        }

        ToolButton {
            objectName: "lesson/mark"
            text: qsTr("Mark")
            enabled: page.hasSlides
            selected: page.marking
            onClicked: page.lessons.markBook.shown = true
        }

        Gap {}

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
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: toolbar.height

        SlideList {
            id: list

            anchors.left: parent.left
            width: Math.min(Theme.px(236), page.width / 3)
            height: body.height
            visible: !page.marking
            lessons: page.lessons
        }

        LoadWhen {
            holds: !page.hasSlides

            LessonShelf {
                anchors.fill: parent
                anchors.leftMargin: list.width
                services: page.services
                lessons: page.lessons
            }
        }

        LoadWhen {
            holds: page.hasSlides && !page.marking

            SlideDesk {
                anchors.fill: parent
                anchors.leftMargin: list.width
                lessons: page.lessons
            }
        }

        LoadWhen {
            holds: page.marking

            MarkingView {
                anchors.fill: parent
                book: page.lessons.markBook
            }
        }
    }

    Leftovers {
        file: page.lessons.file
    }

    LoadWhen {
        holds: page.handingOut

        HandOutSheet {
            lessons: page.lessons
            vote: page.vote
            onLinkWanted: {
                page.linkWanted();
                page.handingOut = false;
            }
            onDismissed: page.handingOut = false
        }
    }
}
