pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Sheet {
    id: sheet

    required property Exporter exporter
    readonly property bool beside: room > Theme.px(800)
    readonly property real formWidth: Math.min(room, Theme.px(beside ? 350 : 420))
    readonly property real previewWidth: beside ? Math.min(room - formWidth - Theme.px(20), Theme.px(720)) : formWidth

    title: qsTr("Export")
    onDismissed: sheet.exporter.close()

    Grid {
        columns: sheet.beside ? 2 : 1
        spacing: Theme.px(sheet.beside ? 20 : 12)

        // Its size is fixed, so that the controls hold still as the picture's shape changes.
        Item {
            width: sheet.previewWidth
            height: Math.round(Math.min(0.68 * width, 0.62 * sheet.height))

            ExportPreview {
                readonly property real share: Math.min(parent.width / sheet.exporter.size.width, parent.height / sheet.exporter.size.height)

                objectName: "export/preview"
                anchors.centerIn: parent
                width: Math.round(share * sheet.exporter.size.width)
                height: Math.round(share * sheet.exporter.size.height)
                exporter: sheet.exporter
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The picture, as it will be saved")

                Rectangle {
                    anchors.fill: parent
                    color: "transparent"
                    border.color: Theme.rule
                }
            }
        }

        Stack {
            spacing: Theme.px(12)

            ThemeChoice {
                objectName: "export/theme"
                room: sheet.formWidth
                labelWidth: Theme.px(56)
                current: sheet.exporter.theme
                onChosen: index => sheet.exporter.theme = index
            }

            Flow {
                width: sheet.formWidth
                spacing: Theme.px(4)

                Label {
                    width: Math.max(implicitWidth, Theme.px(56))
                    height: across.height
                    text: qsTr("Size")
                }

                NumberField {
                    id: across

                    name: "width"
                    label: qsTr("Width")
                    shown: Theme.numeral(sheet.exporter.size.width)
                    onEntered: text => problem = sheet.exporter.typeSide(true, text)
                }

                PlainText {
                    height: across.height
                    text: " × "
                }

                NumberField {
                    id: down

                    name: "height"
                    label: qsTr("Height")
                    unit: "px"
                    shown: Theme.numeral(sheet.exporter.size.height)
                    onEntered: text => problem = sheet.exporter.typeSide(false, text)
                }
            }

            ProblemText {
                width: sheet.formWidth
                text: across.problem || down.problem
            }

            Toggle {
                objectName: "export/answers"
                text: qsTr("Include the answers")
                lit: sheet.exporter.answers
                onClicked: sheet.exporter.answers = !sheet.exporter.answers
            }

            Toggle {
                objectName: "export/trimmed"
                visible: sheet.exporter.rayDiagram
                text: qsTr("Trim the empty margins")
                lit: sheet.exporter.trimmed
                onClicked: sheet.exporter.trimmed = !sheet.exporter.trimmed
            }

            Toggle {
                objectName: "export/sight"
                visible: sheet.exporter.hasEye
                text: qsTr("Add what the eye sees")
                lit: sheet.exporter.withSight
                onClicked: sheet.exporter.withSight = !sheet.exporter.withSight
            }

            Toggle {
                objectName: "export/captioned"
                text: qsTr("Add the title and the readings")
                lit: sheet.exporter.captioned
                onClicked: sheet.exporter.captioned = !sheet.exporter.captioned
            }

            ButtonFlow {
                width: sheet.formWidth
                enabled: across.problem === "" && down.problem === ""

                PrimaryButton {
                    objectName: "export/copy"
                    text: qsTr("Copy")
                    onClicked: sheet.exporter.copy()
                }

                ScopedRepeater {
                    model: ["png", "svg", "pdf", "csv"]

                    TextButton {
                        required property string modelData

                        objectName: "export/" + modelData
                        text: modelData.toUpperCase() + "…"
                        inset: 9
                        onClicked: sheet.exporter.save(modelData)
                    }
                }
            }
        }
    }
}
