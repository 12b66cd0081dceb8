pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// The chapters, the glossary, and the search through everything.
Sheet {
    id: sheet

    required property Services services
    required property Book book
    property int current: 0
    readonly property Finder finder: book.finder
    readonly property bool listing: finder.view !== "glossary" && finder.query.trim() === ""
    readonly property real lineWidth: Math.min(Theme.px(1240), room)
    readonly property string asked: finder.view + finder.query

    signal targetWanted(target: string)

    function open(chapter: int, block: int): void {
        sheet.book.want(chapter, block);
        sheet.services.pageWanted(String(chapter));
        sheet.dismissed();
    }

    objectName: "contentsSheet"
    title: finder.view === "glossary" ? qsTr("Glossary") : listing && finder.view === "contents" ? qsTr("Learn") : qsTr("Search")
    closeName: "contents/close"
    onAskedChanged: list.scrollTo(0)
    onDismissed: sheet.finder.view = ""

    ButtonFlow {
        width: sheet.lineWidth

        SearchBox {
            fieldName: "search"
            // A tablet's keyboard would cover the list.
            takesFocus: !Abilities.touchScreen || sheet.finder.view === "search"
            width: Theme.compact ? sheet.lineWidth : sheet.lineWidth - tabs.width - parent.spacing - 1
            label: sheet.finder.view === "glossary" ? qsTr("Search the glossary") : qsTr("Search chapters, figures, scenes, parts and lessons")
            text: sheet.finder.query
            onEdited: typed => sheet.finder.query = typed
            onAccepted: (results.itemAt(0) as FoundEntry)?.clicked()
        }

        Choice {
            id: tabs

            objectName: "contents"
            room: sheet.lineWidth
            options: [qsTr("Everything"), qsTr("Glossary")]
            names: ["chapters", "glossary"]
            current: sheet.finder.view === "glossary" ? 1 : 0
            onChosen: index => sheet.finder.view = index === 1 ? "glossary" : "contents"
        }
    }

    // Its height is fixed, so that the field holds still as the results change.
    ScrollColumn {
        id: list

        width: sheet.lineWidth
        height: Math.max(Theme.px(120), Math.min(Theme.px(Theme.compact ? 900 : 440), sheet.height - Theme.px(190)))
        spacing: Theme.px(2)

        LoadWhen {
            holds: sheet.listing

            Stack {
                spacing: Theme.px(10)

                BookShelves {
                    width: list.innerWidth - Theme.px(10)
                    name: "contents"
                    book: sheet.book
                    current: sheet.current
                    onChosen: chapter => sheet.open(chapter, -1)
                }

                ButtonFlow {
                    width: list.innerWidth - Theme.px(10)

                    TextButton {
                        objectName: "contents/practice"
                        symbol: "pencil"
                        text: qsTr("Practice: draw rays, review, and take a test")
                        room: parent.width
                        onClicked: {
                            sheet.book.practice.run.leave();
                            sheet.services.pageWanted("practice");
                            sheet.dismissed();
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
                    if (target !== "") {
                        sheet.targetWanted(target);
                        sheet.dismissed();
                    } else if (chapter > 0) {
                        sheet.open(chapter, block);
                    }
                }
            }
        }

        Paragraph {
            width: list.innerWidth
            visible: sheet.finder.foundNothing
            announced: true
            text: qsTr("Nothing has all of those words. Try fewer, or only the start of a word.")
            size: 16
            color: Theme.muted
        }
    }
}
