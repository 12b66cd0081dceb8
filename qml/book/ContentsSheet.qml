pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// The list of chapters, the glossary, and search through both.
Sheet {
    id: sheet

    required property Services services
    required property Book book
    property int current: 0
    readonly property Finder finder: book.finder
    readonly property bool listing: finder.view === "contents" && finder.query.trim() === ""
    readonly property real lineWidth: room >= Theme.px(1160) ? Theme.px(1160) : Math.min(Theme.px(800), room)
    readonly property bool partsAbreast: lineWidth > Theme.px(800)
    readonly property string asked: finder.view + finder.query

    function open(chapter: int, block: int): void {
        sheet.book.want(chapter, block);
        sheet.services.pageWanted(String(chapter));
        sheet.dismissed();
    }

    objectName: "contentsSheet"
    title: finder.view === "glossary" ? qsTr("Glossary") : qsTr("Contents")
    onAskedChanged: list.scrollTo(0)
    onDismissed: sheet.finder.view = ""

    ButtonFlow {
        width: sheet.lineWidth

        TextBox {
            id: search

            fieldName: "search"
            // A tablet's keyboard would cover the list.
            takesFocus: !Abilities.touchScreen
            width: Theme.compact ? sheet.lineWidth : sheet.lineWidth - tabs.width - parent.spacing - 1
            height: tabs.height
            clip: true
            label: qsTr("Search the chapters and the glossary")
            text: sheet.finder.query
            onEdited: typed => sheet.finder.query = typed
            onAccepted: (results.itemAt(0) as FoundEntry)?.clicked()
        }

        Row {
            id: tabs

            spacing: Theme.px(6)

            TextButton {
                objectName: "contents/chapters"
                text: qsTr("Chapters")
                selected: sheet.listing
                onClicked: sheet.finder.view = "contents"
            }

            TextButton {
                objectName: "contents/glossary"
                text: qsTr("All terms")
                selected: sheet.finder.view === "glossary" && sheet.finder.query === ""
                onClicked: sheet.finder.view = "glossary"
            }

            QuietButton {
                objectName: "contents/close"
                text: qsTr("Close")
                onClicked: sheet.dismissed()
            }
        }
    }

    // Its height is fixed, so that the field holds still as the results change.
    ScrollColumn {
        id: list

        width: sheet.lineWidth
        height: Math.max(Theme.px(120), Math.min(Theme.px(sheet.partsAbreast ? 510 : 440), sheet.height - Theme.px(190)))
        spacing: Theme.px(2)

        Stack {
            visible: sheet.listing
            bottomPadding: Theme.px(12)

            Toggle {
                objectName: "contents/route"
                text: qsTr("Beginner's route")
                lit: sheet.book.onRoute
                onClicked: sheet.book.onRoute = !sheet.book.onRoute
            }

            Paragraph {
                width: list.innerWidth - Theme.px(10)
                text: qsTr("On this route, the button at the end of each chapter leads through %1.").arg(Array.from(sheet.book.route).map(number => Theme.numeral(number)).join(" → "))
                color: Theme.muted
            }
        }

        Grid {
            id: parts

            readonly property real partWidth: (list.innerWidth - Theme.px(10) + columnSpacing) / columns - columnSpacing

            columns: sheet.partsAbreast ? 2 : 1
            columnSpacing: Theme.px(22)

            ScopedRepeater {
                model: sheet.listing ? sheet.book.parts : null

                Stack {
                    id: part

                    required property string title
                    required property RowModel chapters

                    spacing: Theme.px(8)
                    bottomPadding: Theme.px(14)

                    Heading {
                        text: part.title
                        color: Theme.accent
                    }

                    Grid {
                        id: grid

                        readonly property int across: sheet.lineWidth > Theme.px(560) ? 2 : 1

                        rows: Math.ceil(tiles.count / across) || 1
                        flow: Grid.TopToBottom
                        spacing: Theme.px(6)

                        ScopedRepeater {
                            id: tiles

                            model: part.chapters

                            ChapterTile {
                                objectName: "contents/" + number
                                width: Math.floor((parts.partWidth + grid.spacing) / grid.across) - grid.spacing
                                height: Theme.px(grid.across > 1 ? 77 : 82)
                                selected: number === sheet.current
                                ground: Theme.well
                                onClicked: sheet.open(number, -1)
                            }
                        }
                    }
                }
            }
        }

        ScopedRepeater {
            id: results

            model: sheet.finder.found

            FoundEntry {
                width: Math.min(Theme.px(800), list.innerWidth - Theme.px(10))
                onClicked: {
                    if (chapter > 0)
                        sheet.open(chapter, block);
                }
            }
        }

        Paragraph {
            width: list.innerWidth
            visible: sheet.finder.foundNothing
            text: qsTr("No chapter has all of those words. Try fewer, or only the start of a word.")
            size: 16
            color: Theme.muted
        }
    }
}
