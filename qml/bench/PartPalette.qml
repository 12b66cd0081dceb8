pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// Parts to drag onto the bench. A click or a key puts one there too.
ScrollColumn {
    id: shelf

    required property BenchView view
    property int columns: Math.max(2, Math.floor(innerWidth / Theme.px(70)))
    property real tileHeight: 62
    // Draws one offer, whose id it gets as `modelData`.
    property Component picture: OfferSketch {
        required property string modelData

        anchors.fill: parent
        offer: modelData
        unit: Theme.unit
    }

    signal added

    implicitWidth: Theme.px(244)
    color: Theme.card
    inset: Theme.px(10)
    spacing: Theme.px(2)

    SearchBox {
        fieldName: "parts/search"
        width: shelf.innerWidth
        label: qsTr("Find a part")
        text: shelf.view.bench.offers.query
        onEdited: typed => shelf.view.bench.offers.query = typed
    }

    ScopedRepeater {
        model: shelf.view.bench.offers.groups

        Fold {
            id: group

            required property var model

            width: shelf.innerWidth
            key: model.key === "" ? "" : "shelf/" + model.key
            title: model.title
            startsOpen: model.startsOpen
            onOpened: revealing.restart()

            Flow {
                id: tiles

                width: group.width + 1
                spacing: Theme.px(3)

                // The group has its new height only after the next layout.
                Timer {
                    id: revealing

                    interval: 40
                    onTriggered: shelf.reveal(group)
                }

                ScopedRepeater {
                    model: group.open ? group.model.ids.length : 0

                    Tile {
                        id: tile

                        required property int index
                        readonly property string offer: group.model.ids[index] ?? ""

                        objectName: "offer/" + offer
                        width: Math.floor((group.width + tiles.spacing) / shelf.columns) - tiles.spacing
                        height: Theme.px(shelf.tileHeight)
                        size: 12
                        lines: 2
                        text: group.model.names[index] ?? ""
                        onClicked: {
                            shelf.view.bench.add(offer);
                            shelf.view.forceActiveFocus();
                            shelf.added();
                        }

                        Item {
                            x: Theme.px(8)
                            y: Theme.px(3)
                            width: tile.width - 2 * x
                            height: tile.pictureHeight - y

                            ScopedRepeater {
                                model: tile.offer === "" ? [] : [tile.offer]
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
                                    shelf.view.carry(tile.offer, shelf.view.mapFromItem(null, centroid.scenePosition));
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
