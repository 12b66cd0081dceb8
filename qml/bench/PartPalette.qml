pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// Parts to drag onto the bench. A click or a key puts one there too.
ScrollColumn {
    id: shelf

    required property BenchView view
    property int columns: 3
    property real tileHeight: 49
    // Draws one offer, whose id it gets as `modelData`.
    property Component picture: Thumbnail {
        required property string modelData

        anchors.fill: parent
        offer: modelData
        unit: Theme.unit
    }

    implicitWidth: Theme.px(236)
    color: Theme.card
    inset: Theme.px(10)
    spacing: Theme.px(2)

    ScopedRepeater {
        model: shelf.view.bench.offers

        Flow {
            id: group

            required property int index
            required property string title
            required property list<string> ids
            required property list<string> names
            // The later groups start folded, so that every heading is in sight.
            property bool open: index < 4

            width: shelf.innerWidth
            spacing: Theme.px(3)

            FoldHeading {
                objectName: "shelf/" + group.index
                width: parent.width
                text: group.title
                open: group.open
                onClicked: {
                    group.open = !group.open;
                    revealing.restart();
                }

                // The group has its new height only after the next layout.
                Timer {
                    id: revealing

                    interval: 40
                    onTriggered: shelf.reveal(group)
                }
            }

            ScopedRepeater {
                model: group.open ? group.ids.length : 0

                Tile {
                    id: tile

                    required property int index

                    objectName: "offer/" + group.ids[index]
                    width: Math.floor((group.width + group.spacing) / shelf.columns) - group.spacing
                    height: Theme.px(shelf.tileHeight)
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

                        ScopedRepeater {
                            model: [group.ids[tile.index]]
                            delegate: shelf.picture
                        }
                    }
                    DragHandler {
                        target: null
                        // Up and down, a finger scrolls the palette.
                        yAxis.enabled: !Abilities.touchScreen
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
