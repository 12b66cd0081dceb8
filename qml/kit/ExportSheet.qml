pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

Sheet {
    id: sheet

    required property Exporter exporter

    title: qsTr("Export")
    onDismissed: sheet.exporter.close()

    ThemeChoice {
        objectName: "export/theme"
        current: sheet.exporter.theme
        onChosen: index => sheet.exporter.theme = index
    }

    Row {
        spacing: Theme.px(4)

        Label {
            width: Theme.px(84)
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
        text: across.problem || down.problem
    }

    Toggle {
        objectName: "export/answers"
        text: qsTr("Include the answers")
        lit: sheet.exporter.answers
        onClicked: sheet.exporter.answers = !sheet.exporter.answers
    }

    Row {
        spacing: Theme.px(6)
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
                onClicked: sheet.exporter.save(modelData)
            }
        }
    }
}
