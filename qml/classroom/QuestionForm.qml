pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// What a slide asks, and what counts as right.
Stack {
    id: form

    required property SlideEditor editor
    // The option that has just been added, which takes the keyboard.
    property int added: -1

    spacing: Theme.px(8)

    Flow {
        width: form.width
        spacing: Theme.px(4)

        ScopedRepeater {
            model: form.editor.kinds

            ToolButton {
                required property string name
                required property string label

                objectName: "ask/" + name
                text: label
                selected: form.editor.ask === name
                onClicked: form.editor.ask = name
            }
        }
    }

    Caption {
        text: form.editor.hint
    }

    ScopedRepeater {
        model: form.editor.drawn ? form.editor.extras : null

        Toggle {
            required property string name
            required property string label
            required property int setting

            objectName: "draw/" + name
            text: label
            lit: setting === 1
            onClicked: form.editor.setExtra(name, !lit)
        }
    }

    ScopedRepeater {
        id: options

        model: form.editor.hasOptions ? form.editor.options : null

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
                tip: Accessible.name
                Accessible.name: qsTr("Option %1 is the right one").arg(option.letter)
                onClicked: form.editor.markRight(option.index)
            }

            TextBox {
                fieldName: "field/option/" + option.index
                Layout.fillWidth: true
                label: qsTr("Option %1").arg(option.letter)
                text: option.text
                takesFocus: option.index === form.added
                onEdited: typed => {
                    form.added = -1;
                    form.editor.setOption(option.index, typed);
                }
            }

            IconButton {
                symbol: "x-lg"
                once: true
                text: qsTr("Remove option %1").arg(option.letter)
                onClicked: form.editor.removeOption(option.index)
            }
        }
    }

    ToolButton {
        objectName: "option/add"
        visible: form.editor.hasOptions && form.editor.canAddOption
        text: qsTr("Add an option")
        onClicked: {
            form.added = options.count;
            form.editor.addOption();
        }
    }

    Stack {
        width: form.width
        visible: form.editor.valueLabel !== ""
        spacing: Theme.px(5)

        TextBox {
            fieldName: "field/value"
            width: form.width
            label: form.editor.valueLabel
            text: form.editor.value
            onEdited: typed => form.editor.value = typed
        }

        Flow {
            width: form.width
            visible: form.editor.takesReadout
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
            text: form.editor.targetLabel
        }

        TextBox {
            fieldName: "field/target"
            width: form.width
            visible: form.editor.targetLabel !== ""
            label: qsTr("Its target")
            text: form.editor.target
            onEdited: typed => form.editor.target = typed
        }

        RowLayout {
            width: form.width
            visible: form.editor.hasAmount
            spacing: Theme.px(6)

            TextBox {
                fieldName: "field/unit"
                Layout.fillWidth: true
                label: qsTr("Unit")
                text: form.editor.unit
                onEdited: typed => form.editor.unit = typed
            }

            Label {
                text: qsTr("Within")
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
            text: tolerance.problem
            color: Theme.warning
        }
    }

    Paragraph {
        objectName: "slide/verdict"
        announced: true
        width: form.width
        visible: text !== ""
        text: form.editor.verdict
        color: form.editor.ready ? Theme.success : Theme.accent
    }

    Flow {
        width: form.width
        visible: form.editor.skill !== ""
        spacing: Theme.px(6)

        Label {
            height: marks.height
            visible: marks.visible
            text: qsTr("Marks")
        }

        NumberField {
            id: marks

            name: "marks"
            visible: shown !== ""
            label: qsTr("What a right answer earns")
            fieldWidth: 30
            shown: form.editor.marks
            onEntered: text => problem = form.editor.typeMarks(text)
        }

        MenuButton {
            objectName: "slide/skill"
            room: form.width - Theme.px(20)
            text: form.editor.skill
            size: 13
            inset: 6

            ScopedRepeater {
                model: form.editor.skills.length

                MenuItem {
                    required property int index

                    objectName: "slide/skill/" + index
                    text: form.editor.skills[index] ?? ""
                    onClicked: form.editor.chooseSkill(index)
                }
            }
        }

        Caption {
            text: marks.problem
            color: Theme.warning
        }
    }

    VariedForm {
        width: form.width
        editor: form.editor
    }
}
