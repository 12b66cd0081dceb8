pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// Parts to drag onto the bench. A click or a key puts one in the middle.
Rectangle {
    id: shelf

    required property BenchView view
    // It offers the parts of a level, not those of the lab.
    property bool forLevel: false

    implicitWidth: Theme.px(218)
    color: Theme.card

    Scroller {
        id: scroller

        anchors.fill: parent
        inset: Theme.px(10)
        spacing: Theme.px(6)

        Each {
            model: shelf.view.bench.offers

            Flow {
                id: group

                required property string title
                required property list<string> ids
                required property list<string> names

                width: scroller.innerWidth
                spacing: Theme.px(3)

                Words {
                    width: parent.width
                    text: group.title
                    size: 13
                    color: Theme.muted
                }

                Each {
                    model: group.ids.length

                    Tile {
                        id: tile

                        required property int index

                        objectName: "offer/" + group.ids[index]
                        width: Math.floor((group.width + group.spacing) / (shelf.forLevel ? 2 : 3)) - group.spacing
                        height: Theme.px(shelf.forLevel ? 66 : 49)
                        size: 12
                        text: group.names[index]
                        onClicked: {
                            shelf.view.bench.add(group.ids[index]);
                            shelf.view.forceActiveFocus();
                        }

                        Item {
                            x: Theme.px(8)
                            y: Theme.px(4)
                            width: tile.width - 2 * x
                            height: tile.pictureHeight - y

                            Thumbnail {
                                anchors.fill: shelf.forLevel ? undefined : parent
                                offer: shelf.forLevel ? "" : group.ids[tile.index]
                                unit: Theme.unit
                            }
                            PuzzleSketch {
                                anchors.fill: shelf.forLevel ? parent : undefined
                                offer: group.ids[tile.index]
                                unit: Theme.unit
                            }
                        }
                        DragHandler {
                            target: null
                            cursorShape: Qt.ClosedHandCursor
                            onCentroidChanged: {
                                if (active)
                                    shelf.view.carry(group.ids[tile.index], shelf.view.mapFromItem(null, centroid.scenePosition));
                            }
                            onActiveChanged: {
                                if (!active)
                                    shelf.view.letGo();
                            }
                        }
                    }
                }
            }
        }
    }
}
