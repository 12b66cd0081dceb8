import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

Item {
    id: view

    required property MarkBook book
    readonly property bool wide: width > Theme.px(900)
    readonly property int margin: Theme.px(12)

    objectName: "marking"

    Item {
        id: sheet

        anchors.left: parent.left
        anchors.leftMargin: view.margin
        width: (view.wide && !view.book.empty ? Math.round(0.55 * view.width) : view.width) - 2 * view.margin
        height: view.wide || view.book.empty ? view.height : view.height / 2

        ScrollColumn {
            id: head

            width: sheet.width
            height: Math.min(implicitHeight, view.book.empty ? sheet.height : 0.4 * sheet.height)
            spacing: Theme.px(6)

            Paragraph {
                width: Math.min(Theme.px(700), head.innerWidth)
                topPadding: Theme.px(24)
                bottomPadding: Theme.px(10)
                visible: view.book.empty
                text: qsTr("Drop the pupils’ files here, all at once, or paste their codes. Numbers are marked against each pupil’s own values. The work and your marking stay on this device until you clear them.")
                size: 20
                font.family: Theme.serif
            }

            Flow {
                width: head.innerWidth
                topPadding: Theme.px(4)
                spacing: Theme.px(4)

                ToolButton {
                    objectName: "marks/add"
                    text: qsTr("Add files…")
                    primary: view.book.empty
                    onClicked: view.book.askForFiles()
                }

                TextBox {
                    fieldName: "field/codes"
                    width: Theme.px(230)
                    height: Theme.px(31)
                    clip: true
                    label: qsTr("Paste codes, and press Enter")
                    needsEnter: true
                    onEdited: typed => text = typed
                    onAccepted: {
                        view.book.addCodes(text);
                        text = "";
                    }
                }

                ToolButton {
                    objectName: "marks/csv"
                    text: qsTr("Save the marks as CSV…")
                    primary: true
                    enabled: !view.book.empty
                    onClicked: view.book.saveCsv()
                }

                ToolButton {
                    objectName: "marks/clear"
                    once: true
                    text: view.book.canUndoClear ? qsTr("Put it back") : qsTr("Clear")
                    enabled: !view.book.empty || view.book.problems.length > 0 || view.book.canUndoClear
                    onClicked: view.book.canUndoClear ? view.book.undoClear() : view.book.clear()
                }
            }

            Paragraph {
                objectName: "marks/summary"
                width: head.innerWidth
                visible: text !== ""
                text: view.book.summary
            }

            Caption {
                objectName: "marks/problems"
                text: Array.from(view.book.problems).join("\n")
                color: Theme.warning
            }
        }

        MarkTable {
            anchors.fill: parent
            anchors.topMargin: head.height + Theme.px(4)
            visible: !view.book.empty
            book: view.book
        }
    }

    MarkedAnswer {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: view.wide ? view.width - sheet.width - 2 * view.margin : view.width
        height: view.wide ? view.height : view.height / 2
        visible: !view.book.empty
        color: Theme.card
        book: view.book
    }
}
