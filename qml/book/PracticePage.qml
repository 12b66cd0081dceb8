pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// A run of exercises or, between runs, the learner's skills.
FocusScope {
    id: page

    required property Services services
    required property Book book

    objectName: "practicePage"
    Component.onCompleted: {
        book.practice.refresh();
        forceActiveFocus();
    }

    LoadWhen {
        holds: !page.book.practice.run.active

        SkillList {
            anchors.fill: parent
            practice: page.book.practice
        }
    }

    LoadWhen {
        holds: page.book.practice.run.active

        RunView {
            anchors.fill: parent
            services: page.services
            book: page.book
        }
    }
}
