pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

Sheet {
    id: sheet

    title: qsTr("Export")
    onDismissed: Exporter.close()

    ThemeChoice {
        objectName: "export/theme"
        current: Exporter.theme
        onChosen: index => Exporter.theme = index
    }

    Row {
        spacing: Theme.px(4)

        Words {
            width: Theme.px(84)
            height: across.height
            text: qsTr("Size")
            color: Theme.muted
        }

        NumberField {
            id: across

            name: "width"
            label: qsTr("Width")
            shown: Exporter.size.width
            onEntered: text => problem = Exporter.typeSide(true, text)
        }

        Words {
            height: across.height
            text: " × "
        }

        NumberField {
            id: down

            name: "height"
            label: qsTr("Height")
            unit: "px"
            shown: Exporter.size.height
            onEntered: text => problem = Exporter.typeSide(false, text)
        }
    }

    Words {
        visible: text !== ""
        text: across.problem || down.problem
        color: Theme.warning
    }

    Toggle {
        objectName: "export/answers"
        text: qsTr("Include the answers")
        lit: Exporter.answers
        onClicked: Exporter.answers = !Exporter.answers
    }

    Row {
        spacing: Theme.px(6)
        enabled: across.problem === "" && down.problem === ""

        Pill {
            objectName: "export/copy"
            text: qsTr("Copy")
            primary: true
            onClicked: {
                forceActiveFocus();
                if (enabled)
                    Exporter.copy();
            }
        }

        Each {
            model: ["png", "svg", "pdf", "csv"]

            Pill {
                required property string modelData

                objectName: "export/" + modelData
                text: modelData.toUpperCase() + "…"
                onClicked: {
                    forceActiveFocus();
                    if (enabled)
                        Exporter.save(modelData);
                }
            }
        }
    }
}
