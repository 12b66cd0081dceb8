pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// What there is to start from, while the lesson is empty.
ScrollColumn {
    id: shelf

    required property Services services
    required property Lessons lessons
    readonly property int columns: Math.max(Theme.tiny ? 1 : 2, Math.floor(innerWidth / Theme.px(230)))

    signal questionWanted

    inset: Theme.px(Theme.compact ? 12 : 24)
    spacing: Theme.px(12)

    Flow {
        width: shelf.innerWidth
        spacing: Theme.px(16)

        PrimaryButton {
            objectName: "lesson/firstQuestion"
            text: qsTr("Write a question")
            symbol: "plus-lg"
            onClicked: shelf.questionWanted()
        }

        Paragraph {
            width: Math.min(Theme.px(640), shelf.innerWidth)
            text: qsTr("A lesson is a run of live slides and questions, to present, print or set as work. Write your own, or start from one of ours.")
            size: 15
        }
    }

    Grid {
        id: grid

        columns: shelf.columns
        spacing: Theme.px(8)

        ScopedRepeater {
            model: shelf.lessons.shipped

            PictureTile {
                required property string name
                required property string title
                required subject

                objectName: "shipped/" + name
                width: Math.floor((shelf.innerWidth + grid.spacing) / grid.columns) - grid.spacing
                text: title
                size: 14
                edge: Theme.rule
                onClicked: shelf.lessons.startFrom(name)
            }
        }
    }

    RecentFileList {
        width: shelf.innerWidth
        topPadding: Theme.px(12)
        format: "fanlight-lesson"
        services: shelf.services
    }

    KeptWorkList {
        width: shelf.innerWidth
        assignment: shelf.lessons.assignment
    }
}
