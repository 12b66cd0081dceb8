pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// Our own scenes, and perhaps the figures, with a search through them.
Stack {
    id: view

    required property real tallest
    property alias withFigures: gallery.withFigures
    property alias shelf: gallery.shelf

    signal picked(name: string, subject: var)

    spacing: Theme.px(10)

    Gallery {
        id: gallery
    }

    ButtonFlow {
        width: view.width

        Choice {
            objectName: "scenes/topic"
            room: view.width
            options: gallery.withFigures ? [qsTr("Rays and images"), qsTr("Waves"), qsTr("Figures")] : [qsTr("Rays and images"), qsTr("Waves")]
            current: gallery.query === "" ? gallery.shelf : -1
            onChosen: index => {
                gallery.query = "";
                gallery.shelf = index;
                list.scrollTo(0);
            }
        }

        SearchBox {
            fieldName: "gallery/search"
            width: Math.min(view.width, Theme.px(260))
            label: qsTr("Search")
            text: gallery.query
            onEdited: typed => gallery.query = typed
        }
    }

    // Its height is fixed, so that the search holds still as the results change.
    ScrollColumn {
        id: list

        width: view.width
        height: Math.max(Theme.px(160), view.tallest)

        Grid {
            id: grid

            columns: Math.max(Theme.tiny ? 1 : 2, Math.floor(view.width / Theme.px(170)))
            spacing: Theme.px(8)

            ScopedRepeater {
                id: tiles

                model: gallery.rows

                PictureTile {
                    required property string name
                    required property string title
                    required subject

                    objectName: "starter/" + name
                    width: Math.floor((view.width - Theme.px(10) + grid.spacing) / grid.columns) - grid.spacing
                    text: title
                    onClicked: view.picked(name, subject)
                }
            }
        }

        ProblemText {
            width: view.width
            text: tiles.count === 0 ? qsTr("Nothing here has all of those words.") : ""
        }
    }
}
