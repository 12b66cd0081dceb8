pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// Both books, with a picture for each chapter.
Stack {
    id: shelves

    required property Book book
    // The tiles' names begin with this.
    required property string name
    property int current: 0
    readonly property int columns: width > Theme.px(1100) ? 10 : width > Theme.px(560) ? 5 : Theme.tiny ? 1 : 2

    signal chosen(chapter: int)

    spacing: Theme.px(12)

    ScopedRepeater {
        model: shelves.book.shelves

        Stack {
            id: shelf

            required property string title
            required property string about
            required property RowModel chapters

            spacing: Theme.px(6)

            Flow {
                width: shelves.width
                spacing: Theme.px(10)

                Title {
                    width: Math.min(implicitWidth, shelves.width)
                    text: shelf.title
                    size: 18
                    wrapMode: Text.Wrap
                }

                Paragraph {
                    width: Math.min(implicitWidth, shelves.width)
                    topPadding: Theme.px(3)
                    text: shelf.about
                    color: Theme.muted
                }
            }

            Grid {
                id: grid

                columns: shelves.columns
                spacing: Theme.px(6)

                ScopedRepeater {
                    model: shelf.chapters

                    ChapterTile {
                        objectName: shelves.name + "/" + chapter
                        width: Math.floor((shelves.width + grid.spacing) / grid.columns) - grid.spacing
                        subject: shelves.book.coverOf(chapter)
                        selected: chapter === shelves.current
                        onClicked: shelves.chosen(chapter)
                    }
                }
            }
        }
    }
}
