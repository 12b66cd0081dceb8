pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Lessons lessons
    required property LiveClass live
    property bool handingOut: false
    property bool printing: false
    // What a picture is being chosen for: "question", "slide" or "picture". It is empty otherwise.
    property string picking: ""
    // In a narrow window the list of slides takes the desk's place, on request.
    readonly property bool narrow: width < Theme.px(660)
    property bool listing: false
    // A slide has just been added, so its words come next.
    property bool fresh: false
    readonly property bool writing: lessons.view === "write"
    readonly property bool hasSlides: lessons.count > 0

    signal linkWanted

    objectName: "lessonsPage"
    Component.onCompleted: forceActiveFocus()

    ToolBar {
        id: toolbar

        width: page.width

        FileMenu {
            name: "lesson"
            services: page.services
            file: page.lessons.file
            newLabel: qsTr("New, or from the library")
            onNewWanted: page.lessons.startEmpty()
        }

        QuietButton {
            id: slidesButton

            objectName: "lesson/slides"
            visible: page.narrow && page.writing
            text: qsTr("Slides")
            symbol: "list-ul"
            labelled: false
            selected: page.listing
            onClicked: page.listing = !page.listing
        }

        Gap {}

        Choice {
            objectName: "lesson"
            options: [qsTr("Write"), qsTr("Mark"), qsTr("Classes")]
            names: ["write", "mark", "book"]
            current: Array.from(names).indexOf(page.lessons.view)
            onChosen: index => page.lessons.view = names[index]
        }

        Gap {}

        QuietButton {
            objectName: "lesson/try"
            visible: page.hasSlides
            text: qsTr("Try it as a pupil")
            symbol: "eye"
            labelled: !Theme.compact
            onClicked: page.lessons.tryAsPupil()
        }

        QuietButton {
            objectName: "lesson/handOut"
            visible: page.hasSlides
            text: qsTr("Hand out or print")
            symbol: "send"
            labelled: !Theme.compact
            onClicked: {
                page.lessons.view = "write";
                page.handingOut = page.lessons.handOut.start();
            }
        }

        PrimaryButton {
            objectName: "lesson/present"
            visible: page.hasSlides
            text: qsTr("Present")
            symbol: "easel"
            labelled: !Theme.compact
            key: Abilities.ownsKeys ? "F5" : ""
            onClicked: page.services.presentingWanted()
        }
    }

    MarkBookBanner {
        id: banner

        y: toolbar.height
        width: page.width
        quiet: page.writing
        keeper: page.lessons.keeper
        collector: page.lessons.collector
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: toolbar.height + banner.height

        SlideList {
            id: list

            readonly property Item opener: slidesButton

            anchors.left: parent.left
            width: page.narrow ? page.width : Theme.px(236)
            height: body.height
            visible: page.writing && (!page.narrow || page.listing)
            lessons: page.lessons
            onChosen: page.listing = false
            onSlideWanted: asks => page.picking = asks ? "question" : "slide"
        }

        LoadWhen {
            holds: !page.hasSlides && page.writing

            LessonShelf {
                anchors.fill: parent
                anchors.leftMargin: page.narrow ? 0 : list.width
                visible: !page.narrow || !page.listing
                services: page.services
                lessons: page.lessons
                onQuestionWanted: page.picking = "question"
            }
        }

        LoadWhen {
            holds: page.hasSlides && page.writing

            SlideDesk {
                anchors.fill: parent
                anchors.leftMargin: page.narrow ? 0 : list.width
                visible: !page.narrow || !page.listing
                lessons: page.lessons
                fresh: page.fresh
                onPictureWanted: page.picking = "picture"
            }
        }

        LoadWhen {
            holds: page.lessons.view === "mark"

            MarkingView {
                anchors.fill: parent
                desk: page.lessons.marking
            }
        }

        LoadWhen {
            holds: page.lessons.view === "book"

            ClassesView {
                anchors.fill: parent
                lessons: page.lessons
            }
        }
    }

    Leftovers {
        file: page.lessons.file
    }

    LoadWhen {
        holds: page.picking !== ""

        PictureSheet {
            onPicked: subject => {
                if (page.picking === "picture")
                    page.lessons.setPicture(subject);
                else
                    page.lessons.addPicture(subject, page.picking === "question");
                page.listing = false;
                page.fresh = true;
                dismissed();
            }
            onSkipped: {
                if (page.picking !== "picture")
                    page.lessons.addText(page.picking === "question");
                page.listing = false;
                page.fresh = true;
                dismissed();
            }
            onDismissed: page.picking = ""
            Component.onCompleted: page.fresh = false
        }
    }

    LoadWhen {
        holds: page.handingOut

        HandOutSheet {
            lessons: page.lessons
            live: page.live
            onLinkWanted: {
                page.linkWanted();
                page.handingOut = false;
            }
            onPaperWanted: {
                page.lessons.printout.start();
                page.printing = true;
                page.handingOut = false;
            }
            onDismissed: page.handingOut = false
        }
    }

    LoadWhen {
        holds: page.printing

        PrintSheet {
            printout: page.lessons.printout
            onDismissed: page.printing = false
        }
    }

    LoadWhen {
        holds: page.lessons.classEditor.open

        ClassSheet {
            z: 1
            editor: page.lessons.classEditor
        }
    }
}
