pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Pupils down, and questions across. With too many to fit, it shows those around the current one.
FocusScope {
    id: table

    required property MarkBook book
    readonly property int nameWidth: Math.min(Theme.px(150), width / 3)
    readonly property int scoreWidth: Theme.px(54)
    readonly property real room: width - nameWidth - scoreWidth - Theme.px(10)
    readonly property int across: Math.max(1, Math.min(book.columnCount, Math.floor(room / Theme.px(34))))
    readonly property int first: Math.max(0, Math.min(book.column - Math.floor(across / 2), book.columnCount - across))
    readonly property int cellWidth: Math.min(Theme.px(96), Math.floor(room / across))
    readonly property var marks: ({
            "blank": ["–", Theme.muted],
            "right": ["✓", Theme.success],
            "wrong": ["✗", Theme.warning],
            "open": ["?", Theme.accent],
            "unmarked": ["?", Theme.accent]
        })

    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Marks. The arrow keys pick an answer.")
    Accessible.description: book.given
    Keys.onUpPressed: book.select(book.row - 1, book.column)
    Keys.onDownPressed: book.select(book.row + 1, book.column)
    Keys.onLeftPressed: book.select(book.row, book.column - 1)
    Keys.onRightPressed: book.select(book.row, book.column + 1)

    Row {
        id: heads

        anchors.left: parent.left
        anchors.leftMargin: table.nameWidth + table.scoreWidth

        ScopedRepeater {
            model: table.book.columns

            PlainText {
                required property int index
                required property int slide
                required property string success

                width: table.cellWidth
                height: Theme.px(40)
                visible: index >= table.first && index < table.first + table.across
                text: qsTr("Q%L1").arg(slide + 1) + "\n" + success
                size: 13
                color: index === table.book.column ? Theme.accent : Theme.muted
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    ScrollColumn {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: heads.height

        ScopedRepeater {
            model: table.book.pupils

            Row {
                id: pupil

                required property int index
                required property string name
                required property string score
                required property list<string> answers
                required property list<string> verdicts
                readonly property bool current: index === table.book.row

                onCurrentChanged: {
                    if (current)
                        scroller.reveal(pupil);
                }

                PlainText {
                    objectName: "marks/name/" + pupil.index
                    width: table.nameWidth
                    height: Theme.px(26)
                    text: pupil.name
                    color: pupil.current ? Theme.accent : Theme.text
                    elide: Text.ElideRight
                }

                PlainText {
                    objectName: "marks/score/" + pupil.index
                    width: table.scoreWidth
                    height: Theme.px(26)
                    text: pupil.score
                    size: 13
                    color: Theme.prose
                }

                ScopedRepeater {
                    model: table.across

                    Rectangle {
                        id: cell

                        required property int index
                        readonly property int column: table.first + index
                        readonly property var mark: table.marks[pupil.verdicts[column] ?? "blank"]

                        objectName: "marks/" + pupil.index + "/" + column
                        width: table.cellWidth
                        height: Theme.px(26)
                        radius: Theme.px(4)
                        color: Qt.alpha(mark[1], 0.13)
                        border.width: pupil.current && column === table.book.column ? Theme.px(2) : 1
                        border.color: pupil.current && column === table.book.column ? Theme.text : Theme.page

                        PlainText {
                            anchors.fill: parent
                            anchors.leftMargin: Theme.px(5)
                            anchors.rightMargin: Theme.px(2)
                            text: cell.mark[0] + (table.cellWidth > Theme.px(50) ? " " + (pupil.answers[cell.column] ?? "") : "")
                            size: 13
                            color: cell.mark[1]
                            elide: Text.ElideRight
                        }

                        TapHandler {
                            onTapped: {
                                table.forceActiveFocus();
                                table.book.select(pupil.index, cell.column);
                            }
                        }
                    }
                }
            }
        }
    }
}
