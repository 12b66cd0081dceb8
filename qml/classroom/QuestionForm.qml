pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// What a slide asks, and what counts as right.
Stack {
    id: form

    required property SlideEditor editor
    readonly property bool hasOptions: editor.ask === "choice" || editor.ask === "prediction"
    readonly property bool isGoal: editor.ask === "goal"
    readonly property bool hasNumber: isGoal || editor.ask === "number" || editor.ask === "practical"
    readonly property var asks: ({
            "nothing": [qsTr("Nothing"), qsTr("Pupils read the slide, and explore it.")],
            "choice": [qsTr("Multiple choice"), qsTr("Press the letter of the right option.")],
            "number": [qsTr("Number"), qsTr("The right answer is a number, a reading from the picture, or a formula. Its angles are in degrees.")],
            "written": [qsTr("Written"), qsTr("You read these and mark them yourself.")],
            "prediction": [qsTr("Prediction"), qsTr("Pupils commit to an option, and then the picture shows what happens. It carries no mark.")],
            "practical": [qsTr("Practical"), qsTr("Each pupil measures their own unknown, and types the result.")],
            "goal": [qsTr("Goal"), qsTr("Pupils move things until a reading comes to its target.")]
        })

    spacing: Theme.px(8)

    Flow {
        width: form.width
        spacing: Theme.px(4)

        ScopedRepeater {
            model: Object.keys(form.asks)

            ToolButton {
                required property string modelData

                objectName: "ask/" + modelData
                visible: Array.from(form.editor.possibleAsks).includes(modelData)
                text: form.asks[modelData][0]
                selected: form.editor.ask === modelData
                onClicked: form.editor.ask = modelData
            }
        }
    }

    Caption {
        text: form.asks[form.editor.ask][1]
    }

    ScopedRepeater {
        model: form.hasOptions ? form.editor.options : null

        RowLayout {
            id: option

            required property int index
            required property string letter
            required property string text
            required property bool correct

            width: form.width
            spacing: Theme.px(4)

            TextButton {
                objectName: "option/right/" + option.index
                text: option.correct ? "✓" : option.letter
                inset: 4
                selected: option.correct
                selectedColour: Theme.success
                Accessible.name: qsTr("Option %1 is the right one").arg(option.letter)
                onClicked: form.editor.markRight(option.index)
            }

            TextBox {
                fieldName: "field/option/" + option.index
                Layout.fillWidth: true
                label: qsTr("Option %1").arg(option.letter)
                placeholder: label
                oneLine: true
                text: option.text
                onEdited: typed => form.editor.setOption(option.index, typed)
            }

            TextButton {
                text: "×"
                once: true
                inset: 4
                quiet: true
                Accessible.name: qsTr("Remove option %1").arg(option.letter)
                onClicked: form.editor.removeOption(option.index)
            }
        }
    }

    ToolButton {
        objectName: "option/add"
        visible: form.hasOptions && form.editor.canAddOption
        text: qsTr("Add an option")
        onClicked: form.editor.addOption()
    }

    Stack {
        width: form.width
        visible: form.hasNumber
        spacing: Theme.px(5)

        TextBox {
            fieldName: "field/value"
            width: form.width
            label: form.isGoal ? qsTr("What is measured") : qsTr("The right answer")
            placeholder: label
            oneLine: true
            text: form.editor.value
            onEdited: typed => form.editor.value = typed
        }

        Flow {
            width: form.width
            visible: form.editor.ask !== "practical"
            spacing: Theme.px(3)

            ScopedRepeater {
                model: form.editor.readouts

                ToolButton {
                    required property string name
                    required property string label

                    objectName: "reading/" + name
                    visible: name !== "graph"
                    room: form.width
                    text: label
                    onClicked: form.editor.useReadout(name)
                }
            }
        }

        Caption {
            visible: form.isGoal
            text: qsTr("It must come to")
        }

        TextBox {
            fieldName: "field/target"
            width: form.width
            visible: form.isGoal
            label: qsTr("Its target")
            placeholder: label
            oneLine: true
            text: form.editor.target
            onEdited: typed => form.editor.target = typed
        }

        RowLayout {
            width: form.width
            spacing: Theme.px(6)

            TextBox {
                fieldName: "field/unit"
                Layout.fillWidth: true
                label: qsTr("Unit")
                placeholder: label
                oneLine: true
                text: form.editor.unit
                onEdited: typed => form.editor.unit = typed
            }

            PlainText {
                text: qsTr("Within")
                color: Theme.muted
            }

            NumberField {
                id: tolerance

                name: "tolerance"
                label: qsTr("The tolerance, as a percentage or in the unit")
                fieldWidth: 64
                shown: form.editor.tolerance
                onEntered: text => problem = form.editor.typeTolerance(text)
            }
        }

        Caption {
            visible: text !== ""
            text: tolerance.problem
            color: Theme.warning
        }
    }

    Paragraph {
        objectName: "slide/verdict"
        width: form.width
        visible: text !== ""
        text: form.editor.verdict
        color: form.editor.ready ? Theme.success : Theme.warning
    }

    VariedForm {
        width: form.width
        editor: form.editor
    }
}
