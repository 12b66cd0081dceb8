pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Item {
    id: page

    objectName: "puzzlesPage"

    When {
        holds: Puzzles.view === "map"

        LevelMap {
            width: page.width
            height: page.height
        }
    }
    When {
        holds: Puzzles.view === "play"

        LevelPlay {
            width: page.width
            height: page.height
        }
    }
    When {
        holds: Puzzles.view === "edit"

        LevelEditor {
            width: page.width
            height: page.height
        }
    }
    When {
        holds: Puzzles.endless.working

        Sheet {
            width: page.width
            height: page.height
            title: qsTr("Endless")
            onDismissed: Puzzles.endless.cancel()

            Words {
                width: Theme.px(380)
                text: Puzzles.endless.status
                color: Theme.prose
            }
            Pill {
                objectName: "endless/cancel"
                text: qsTr("Cancel")
                onClicked: Puzzles.endless.cancel()
            }
        }
    }
}
