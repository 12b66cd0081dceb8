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
            width: page.width
            height: page.height
            services: page.services
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.view === "play"

        LevelPlay {
            width: page.width
            height: page.height
            services: page.services
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.view === "edit"

        LevelEditor {
            width: page.width
            height: page.height
            puzzles: page.puzzles
        }
    }
    LoadWhen {
        holds: page.puzzles.endless.working

        Sheet {
            width: page.width
            height: page.height
            title: qsTr("Endless")
            onDismissed: page.puzzles.endless.cancel()

            PlainText {
                width: Theme.px(380)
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
