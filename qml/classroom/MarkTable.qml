pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Pupils down, and marks across. With too many to fit, it shows those around the current one.
FocusScope {
    id: table

    required property MarkGrid grid
    // Its items' names begin with this.
    required property string prefix
    property int narrowest: 34
    property int titleLines: 1
    readonly property int nameWidth: Math.min(Theme.px(190), width / 3)
    readonly property int scoreWidth: Theme.px(54)
    readonly property real room: width - nameWidth - scoreWidth - Theme.px(10)
    readonly property int across: Math.max(1, Math.min(grid.columnCount, Math.floor(room / Theme.px(narrowest))))
    readonly property int first: Math.max(0, Math.min(grid.column - Math.floor(across / 2), grid.columnCount - across))
    readonly property int cellWidth: Math.min(Theme.px(96), Math.floor(room / across))
    readonly property var marks: ({
            "blank": ["–", Theme.muted],
            "right": ["✓", Theme.success],
            "wrong": ["✗", Theme.warning],
            "part": ["±", Theme.shield],
            "scored": ["", Theme.text],
            "missing": ["", Theme.warning],
            "open": ["?", Theme.accent],
            "unmarked": ["?", Theme.accent]
        })

    signal opened

    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Marks. The arrow keys pick an answer.")
    Keys.onUpPressed: grid.select(grid.row - 1, grid.column)
    Keys.onDownPressed: grid.select(grid.row + 1, grid.column)
    Keys.onLeftPressed: grid.select(grid.row, grid.column - 1)
    Keys.onRightPressed: grid.select(grid.row, grid.column + 1)
    Keys.onReturnPressed: opened()
    Keys.onEnterPressed: opened()

    Row {
        anchors.left: parent.left
        anchors.bottom: heads.bottom
        visible: table.across < table.grid.columnCount

        IconButton {
            objectName: table.prefix + "earlier"
            size: 11
            symbol: "chevron-left"
            text: qsTr("Earlier columns")
            enabled: table.first > 0
            onClicked: table.grid.select(table.grid.row, table.first - Math.ceil(table.across / 2))
        }

        IconButton {
            objectName: table.prefix + "later"
            size: 11
            symbol: "chevron-right"
            text: qsTr("Later columns")
            enabled: table.first + table.across < table.grid.columnCount
            onClicked: table.grid.select(table.grid.row, table.first + table.across + Math.floor(table.across / 2))
        }
    }

    Row {
        id: heads

        anchors.left: parent.left
        anchors.leftMargin: table.nameWidth + table.scoreWidth

        ScopedRepeater {
            model: table.grid.columns

            Item {
                id: head

                required property int index
                required property string title
                required property string detail

                width: table.cellWidth
                height: Theme.px(22 + 16 * table.titleLines)
                visible: index >= table.first && index < table.first + table.across

                Paragraph {
                    width: head.width
                    height: head.height - share.height
                    padding: Theme.px(2)
                    bottomPadding: 0
                    text: head.title
                    size: 12
                    color: head.index === table.grid.column ? Theme.accent : Theme.muted
                    maximumLineCount: table.titleLines
                    elide: Text.ElideRight
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignBottom
                }

                PlainText {
                    id: share

                    anchors.bottom: parent.bottom
                    width: head.width
                    height: Theme.px(18)
                    text: head.detail
                    size: 12
                    color: Theme.prose
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    ScrollColumn {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: heads.height

        ScopedRepeater {
            model: table.grid.pupils

            Row {
                id: pupil

                required property int index
                required property string name
                required property string score
                required property list<string> texts
                required property list<string> verdicts
                readonly property bool current: index === table.grid.row

                onCurrentChanged: {
                    if (current)
                        scroller.reveal(pupil);
                }

                PlainText {
                    objectName: table.prefix + "name/" + pupil.index
                    width: table.nameWidth
                    height: Theme.px(26)
                    text: pupil.name
                    color: pupil.current ? Theme.accent : Theme.text
                    elide: Text.ElideRight

                    TapHandler {
                        onTapped: table.grid.select(pupil.index, table.grid.column)
                    }
                }

                PlainText {
                    objectName: table.prefix + "score/" + pupil.index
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

                        objectName: table.prefix + pupil.index + "/" + column
                        width: table.cellWidth
                        height: Theme.px(26)
                        radius: Theme.px(4)
                        color: Qt.alpha(mark[1], 0.13)
                        border.width: pupil.current && column === table.grid.column ? Theme.px(2) : 1
                        border.color: pupil.current && column === table.grid.column ? Theme.text : Theme.page

                        PlainText {
                            anchors.fill: parent
                            anchors.leftMargin: Theme.px(5)
                            anchors.rightMargin: Theme.px(2)
                            text: (cell.mark[0] + (table.cellWidth > Theme.px(50) ? " " + (pupil.texts[cell.column] ?? "") : "")).trim()
                            size: 13
                            color: cell.mark[1]
                            elide: Text.ElideRight
                        }

                        TapHandler {
                            onTapped: {
                                table.forceActiveFocus();
                                table.grid.select(pupil.index, cell.column);
                            }
                            onDoubleTapped: table.opened()
                        }
                    }
                }
            }
        }
    }
}
