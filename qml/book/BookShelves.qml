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
        model: shelves.book.parts

        Stack {
            id: part

            required property string title
            required property RowModel chapters

            spacing: Theme.px(6)

            Title {
                width: shelves.width
                text: part.title
                size: 18
                wrapMode: Text.Wrap
            }

            Grid {
                id: grid

                columns: shelves.columns
                spacing: Theme.px(6)

                ScopedRepeater {
                    model: part.chapters

                    ChapterTile {
                        objectName: shelves.name + "/" + number
                        width: Math.floor((shelves.width + grid.spacing) / grid.columns) - grid.spacing
                        subject: shelves.book.coverOf(number)
                        selected: number === shelves.current
                        onClicked: shelves.chosen(number)
                    }
                }
            }
        }
    }
}
