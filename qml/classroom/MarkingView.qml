pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Item {
    id: view

    required property MarkingDesk desk
    property bool byQuestion: false
    readonly property bool wide: width > Theme.px(900)
    readonly property int margin: Theme.px(12)

    objectName: "marking"
    // A figure gives that many marks to the answer that is picked.
    Keys.onPressed: event => {
        event.accepted = event.key >= Qt.Key_0 && event.key <= Qt.Key_9;
        if (event.accepted)
            view.desk.review.grade(event.key - Qt.Key_0, true);
    }

    Item {
        id: sheet

        anchors.left: parent.left
        anchors.leftMargin: view.margin
        width: (view.wide && !view.desk.empty ? Math.round(0.55 * view.width) : view.width) - 2 * view.margin
        height: view.wide || view.desk.empty ? view.height : 0.55 * view.height

        ScrollColumn {
            id: head

            width: sheet.width
            height: Math.min(implicitHeight, view.desk.empty ? sheet.height : 0.45 * sheet.height)
            spacing: Theme.px(6)

            Heading {
                objectName: "marks/title"
                width: head.innerWidth
                visible: text !== ""
                text: view.desk.title
                size: 16
                elide: Text.ElideRight
            }

            Choice {
                objectName: "marks/class"
                visible: options.length > 1
                room: head.innerWidth
                size: 13
                options: Array.from(view.desk.classes)
                current: view.desk.currentClass
                onChosen: index => view.desk.currentClass = index
            }

            Paragraph {
                width: Math.min(Theme.px(700), head.innerWidth)
                topPadding: Theme.px(24)
                bottomPadding: Theme.px(10)
                visible: view.desk.empty
                text: qsTr("Drop the pupils’ files here, or the zip from Moodle, Teams or Classroom, or paste their codes. Each goes to its own class and lesson, and is marked against that pupil’s values. Work that is handed in through a server comes by itself.")
                size: 20
                font.family: Theme.serif
            }

            Flow {
                width: head.innerWidth
                spacing: Theme.px(4)

                ToolButton {
                    objectName: "marks/add"
                    text: qsTr("Add files…")
                    primary: view.desk.empty
                    onClicked: view.desk.askForFiles()
                }

                TextBox {
                    fieldName: "field/codes"
                    width: Theme.px(200)
                    height: Theme.px(31)
                    clip: true
                    label: qsTr("Paste codes, and press Enter")
                    size: 13
                    needsEnter: true
                    onEdited: typed => text = typed
                    onAccepted: {
                        const codes = text;
                        text = "";
                        view.desk.addCodes(codes);
                    }
                }

                ExportMenu {
                    objectName: "marks/export"
                    prefix: "marks/"
                    visible: !view.desk.empty
                    onTableWanted: suffix => view.desk.saveTable(suffix)
                }

                MenuButton {
                    objectName: "marks/return"
                    visible: !view.desk.empty
                    text: qsTr("Give work back")
                    size: 13

                    MenuItem {
                        objectName: "marks/returnEach"
                        text: qsTr("A PDF for each pupil, in a zip…")
                        symbol: "files"
                        onClicked: view.desk.returnWork(false)
                    }

                    MenuItem {
                        objectName: "marks/returnAll"
                        text: qsTr("One PDF, to print…")
                        symbol: "printer"
                        onClicked: view.desk.returnWork(true)
                    }
                }

                IconButton {
                    objectName: "marks/clear"
                    once: true
                    visible: view.desk.set
                    size: 13
                    symbol: "trash"
                    text: qsTr("Remove this homework from the mark book")
                    onClicked: view.desk.clear()
                }
            }

            Flow {
                width: head.innerWidth
                visible: view.desk.outdated
                spacing: Theme.px(4)

                Caption {
                    text: qsTr("The lesson that is open has changed since it was set. These marks are for the version that was set.")
                    color: Theme.accent
                }

                ToolButton {
                    objectName: "marks/update"
                    text: qsTr("Mark them by the open lesson")
                    onClicked: view.desk.useOpenLesson()
                }
            }

            Paragraph {
                objectName: "marks/summary"
                width: head.innerWidth
                visible: text !== ""
                text: view.desk.summary
            }

            Caption {
                objectName: "marks/missing"
                text: view.desk.missing
                color: Theme.accent
            }

            Caption {
                objectName: "marks/problems"
                text: Array.from(view.desk.problems).join("\n")
                color: Theme.warning
            }
        }

        Choice {
            id: layout

            objectName: "marks/layout"
            anchors.left: parent.left
            y: head.height + Theme.px(6)
            visible: !view.desk.empty
            room: sheet.width
            size: 13
            options: [qsTr("All questions"), qsTr("One question at a time")]
            current: view.byQuestion ? 1 : 0
            onChosen: index => view.byQuestion = index === 1
        }

        MarkTable {
            objectName: "marks/table"
            anchors.fill: parent
            anchors.topMargin: layout.y + layout.height + Theme.px(4)
            visible: !view.desk.empty && !view.byQuestion
            prefix: "marks/"
            grid: view.desk.grid
            Accessible.description: view.desk.review.given
        }

        LoadWhen {
            holds: !view.desk.empty && view.byQuestion

            QuestionAnswers {
                anchors.fill: parent
                anchors.topMargin: layout.y + layout.height + Theme.px(6)
                desk: view.desk
            }
        }
    }

    MarkedAnswer {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: view.wide ? view.width - sheet.width - 2 * view.margin : view.width
        height: view.wide ? view.height : view.height - sheet.height
        visible: !view.desk.empty
        color: Theme.card
        desk: view.desk
    }
}
