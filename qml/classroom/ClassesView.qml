pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// The mark book: one class's year, with what it and its pupils find hard.
Item {
    id: view

    required property Lessons lessons
    readonly property ClassOverview overview: lessons.overview
    readonly property MarkKeeper keeper: lessons.keeper
    readonly property bool empty: overview.classes.length === 0
    readonly property bool wide: width > Theme.px(900)
    readonly property int margin: Theme.px(12)

    objectName: "classes"

    Item {
        id: sheet

        anchors.left: parent.left
        anchors.leftMargin: view.margin
        width: view.width - (view.wide && !view.empty ? detail.width : 0) - 2 * view.margin
        height: view.wide || view.empty ? view.height : 0.6 * view.height

        ScrollColumn {
            id: head

            width: sheet.width
            height: Math.min(implicitHeight, view.empty ? sheet.height : 0.45 * sheet.height)
            spacing: Theme.px(6)

            Paragraph {
                width: Math.min(Theme.px(700), head.innerWidth)
                topPadding: Theme.px(24)
                bottomPadding: Theme.px(10)
                visible: view.empty
                text: qsTr("Paste each class’s list once. Pupils then pick their names, and your mark book shows every score, who is missing or late, and what each finds hard.")
                size: 20
                font.family: Theme.serif
            }

            Flow {
                width: head.innerWidth
                spacing: Theme.px(4)

                Choice {
                    objectName: "book/class"
                    visible: !view.empty
                    room: head.innerWidth
                    options: Array.from(view.overview.classes)
                    current: view.overview.current
                    onChosen: index => view.overview.current = index
                }

                ToolButton {
                    objectName: "book/addClass"
                    text: qsTr("Add a class")
                    symbol: "plus-lg"
                    primary: view.empty
                    onClicked: view.lessons.classEditor.start("")
                }

                ToolButton {
                    objectName: "book/editClass"
                    visible: view.overview.classId !== ""
                    quiet: true
                    text: qsTr("Edit the list")
                    onClicked: view.lessons.classEditor.start(view.overview.classId)
                }

                ExportMenu {
                    objectName: "book/export"
                    visible: !view.empty
                    prefix: "book/"
                    onTableWanted: suffix => view.overview.saveTable(suffix)
                }

                MenuButton {
                    objectName: "book/file"
                    text: qsTr("Mark book")
                    size: 13

                    MenuItem {
                        objectName: "book/copy"
                        text: Abilities.namesFiles ? qsTr("Save a copy…") : qsTr("Download a copy")
                        symbol: "download"
                        onClicked: view.keeper.saveCopy()
                    }

                    MenuItem {
                        objectName: "book/move"
                        visible: Abilities.namesFiles
                        text: qsTr("Move it to a place of my own…")
                        symbol: "save"
                        onClicked: view.keeper.askToMove()
                    }

                    MenuItem {
                        objectName: "book/merge"
                        text: qsTr("Add what is in another copy…")
                        symbol: "files"
                        onClicked: view.keeper.askToMerge()
                    }

                    MenuItem {
                        objectName: "book/open"
                        visible: Abilities.namesFiles
                        text: qsTr("Open another mark book…")
                        symbol: "folder2-open"
                        onClicked: view.keeper.askToOpen()
                    }

                    ScopedRepeater {
                        model: view.keeper.others.length

                        MenuItem {
                            required property int index
                            readonly property string path: view.keeper.others[index] ?? ""

                            objectName: "book/other/" + index
                            text: path.slice(path.lastIndexOf("/") + 1)
                            tip: path
                            onClicked: view.keeper.open(path)
                        }
                    }

                    MenuItem {
                        objectName: "book/removeClass"
                        visible: !view.empty
                        text: qsTr("Remove this class and its marks")
                        symbol: "trash"
                        onClicked: view.overview.removeClass()
                    }
                }

                MenuButton {
                    objectName: "book/bin"
                    visible: view.keeper.bin.length > 0
                    text: qsTr("Removed")
                    size: 13

                    ScopedRepeater {
                        model: view.keeper.bin.length

                        MenuItem {
                            required property int index

                            objectName: "book/binned/" + index
                            text: qsTr("Put back %1").arg(view.keeper.bin[index] ?? "")
                            onClicked: view.keeper.putBack(index)
                        }
                    }

                    MenuItem {
                        objectName: "book/emptyBin"
                        text: qsTr("Delete all of these for good")
                        symbol: "trash"
                        onClicked: view.keeper.emptyBin()
                    }
                }
            }

            Caption {
                objectName: "book/place"
                text: view.keeper.place
            }
        }

        MarkTable {
            anchors.fill: parent
            anchors.topMargin: head.height + Theme.px(4)
            visible: !view.empty
            prefix: "book/"
            narrowest: 84
            titleLines: 3
            grid: view.overview.grid
            onOpened: view.overview.openHomework()
        }
    }

    ScrollColumn {
        id: detail

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: view.wide ? Theme.px(380) : view.width
        height: view.wide ? view.height : view.height - sheet.height
        visible: !view.empty
        color: Theme.card
        inset: Theme.px(12)
        spacing: Theme.px(6)

        Paragraph {
            width: detail.innerWidth
            visible: view.overview.homework === ""
            text: qsTr("Nothing has been set for this class. Open a lesson under Write, and press Hand out.")
        }

        Stack {
            width: detail.innerWidth
            visible: view.overview.homework !== ""
            spacing: Theme.px(6)

            Heading {
                width: detail.innerWidth
                text: view.overview.homework
                size: 15
                wrapMode: Text.Wrap
            }

            Paragraph {
                objectName: "book/homework"
                width: detail.innerWidth
                text: view.overview.homeworkSummary
            }

            DueField {
                width: detail.innerWidth
                shown: view.overview.due
                onEntered: text => problem = view.overview.typeDue(text)
            }

            PrimaryButton {
                objectName: "book/mark"
                text: qsTr("Mark it")
                size: 13
                onClicked: view.overview.openHomework()
            }

            WeaknessList {
                objectName: "book/pupil"
                width: detail.innerWidth
                title: view.overview.pupil
                summary: view.overview.pupilSummary
                weaknesses: view.overview.ofPupil
            }

            WeaknessList {
                objectName: "book/all"
                width: detail.innerWidth
                title: qsTr("The whole class")
                weaknesses: view.overview.ofClass
            }
        }
    }
}
