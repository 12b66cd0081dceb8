pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

Sheet {
    id: sheet

    required property Printout printout
    readonly property bool beside: room > Theme.px(800)
    readonly property real formWidth: Math.min(room, Theme.px(440))
    readonly property real pageWidth: Math.floor(beside ? Math.min(room - formWidth - Theme.px(20), (height - Theme.px(170)) / Math.SQRT2) : formWidth)

    objectName: "printSheet"
    title: qsTr("On paper")
    closeName: "paper/close"

    Grid {
        columns: sheet.beside ? 2 : 1
        spacing: Theme.px(20)

        Stack {
            id: preview

            spacing: Theme.px(6)

            PrintPreview {
                objectName: "paper/preview"
                width: Math.max(Theme.px(200), sheet.pageWidth)
                height: Math.round(width * Math.SQRT2)
                printout: sheet.printout
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The page, as it will be printed")
            }

            RowLayout {
                width: Math.max(Theme.px(200), sheet.pageWidth)

                IconButton {
                    objectName: "paper/back"
                    text: qsTr("The page before")
                    symbol: "chevron-left"
                    enabled: sheet.printout.page > 0
                    onClicked: sheet.printout.page -= 1
                }

                Paragraph {
                    objectName: "paper/summary"
                    Layout.fillWidth: true
                    text: sheet.printout.summary
                    horizontalAlignment: Text.AlignHCenter
                }

                IconButton {
                    objectName: "paper/next"
                    text: qsTr("The next page")
                    symbol: "chevron-right"
                    enabled: sheet.printout.page + 1 < sheet.printout.pages
                    onClicked: sheet.printout.page += 1
                }
            }
        }

        Stack {
            spacing: Theme.px(10)

            Stack {
                id: form

                width: sheet.formWidth
                spacing: Theme.px(10)

                Choice {
                    objectName: "paper/shows"
                    room: sheet.formWidth
                    options: [qsTr("Worksheet"), qsTr("Answer key")]
                    current: sheet.printout.showsKey ? 1 : 0
                    onChosen: index => sheet.printout.showsKey = index === 1
                }

                Toggle {
                    objectName: "paper/oneEach"
                    visible: text !== ""
                    text: sheet.printout.oneEachLabel
                    lit: sheet.printout.oneEach
                    onClicked: sheet.printout.oneEach = !lit
                }

                ButtonFlow {
                    width: sheet.formWidth
                    enabled: !sheet.printout.empty

                    PrimaryButton {
                        objectName: "lesson/worksheet"
                        text: qsTr("Worksheet PDF…")
                        onClicked: sheet.printout.save(false)
                    }

                    TextButton {
                        objectName: "lesson/key"
                        text: qsTr("Answer key PDF…")
                        onClicked: sheet.printout.save(true)
                    }
                }

                Caption {
                    text: qsTr("Print at 100%, so that lengths are true. Below, choose the slides, and change their words for paper alone.")
                }
            }

            ScrollColumn {
                id: list

                width: sheet.formWidth
                height: sheet.beside ? Math.max(Theme.px(120), preview.height - form.height - Theme.px(10)) : implicitHeight
                spacing: Theme.px(6)

                ScopedRepeater {
                    model: sheet.printout.slides

                    RowLayout {
                        id: slide

                        required property int index
                        required property string words
                        required property bool printed

                        width: list.innerWidth - Theme.px(12)

                        Toggle {
                            objectName: "paper/slide/" + slide.index
                            Layout.alignment: Qt.AlignTop
                            Layout.preferredWidth: Theme.px(62)
                            text: Theme.numeral(slide.index + 1)
                            lit: slide.printed
                            Accessible.name: qsTr("Print slide %L1").arg(slide.index + 1)
                            onClicked: sheet.printout.setPrinted(slide.index, !lit)
                        }

                        TextBox {
                            fieldName: "field/paper/" + slide.index
                            Layout.fillWidth: true
                            opacity: slide.printed ? 1 : 0.6
                            size: 13
                            oneLine: false
                            label: qsTr("Slide %L1’s words on paper").arg(slide.index + 1)
                            text: slide.words
                            onEdited: typed => sheet.printout.setWords(slide.index, typed)
                        }
                    }
                }
            }
        }
    }
}
