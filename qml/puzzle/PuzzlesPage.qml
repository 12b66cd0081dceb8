pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit
import Fanlight.Puzzle

Item {
    id: page

    required property Services services
    required property Puzzles puzzles

    objectName: "puzzlesPage"

    LoadWhen {
        holds: page.puzzles.view === "map"

        LevelMap {
            anchors.fill: parent
            services: page.services
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.view === "play"

        LevelPlay {
            anchors.fill: parent
            services: page.services
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.view === "edit"

        LevelEditor {
            anchors.fill: parent
            services: page.services
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.endless.working

        Sheet {
            title: qsTr("Endless")
            onDismissed: page.puzzles.endless.cancel()

            PlainText {
                width: Math.min(Theme.px(380), Theme.widest)
                wrapMode: Text.Wrap
                text: page.puzzles.endless.status
                color: Theme.prose
            }
            TextButton {
                objectName: "endless/cancel"
                text: qsTr("Cancel")
                onClicked: page.puzzles.endless.cancel()
            }
        }
    }
}
