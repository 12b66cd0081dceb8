pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Classroom
import Fanlight.Kit

// The values that differ from pupil to pupil.
Stack {
    id: form

    required property SlideEditor editor
    property string problem: ""

    spacing: Theme.px(5)

    Heading {
        topPadding: Theme.px(10)
        text: qsTr("Different for each pupil")
    }

    ScopedRepeater {
        id: values

        model: form.editor.varied

        Stack {
            id: value

            required property int index
            required property string name
            required property list<string> numbers

            RowLayout {
                width: form.width

                Paragraph {
                    Layout.fillWidth: true
                    text: qsTr("Write {%1} in the question.").arg(value.name)
                    color: Theme.accent
                }

                QuietButton {
                    text: "×"
                    once: true
                    inset: 4
                    Accessible.name: qsTr("Make %1 the same for all").arg(value.name)
                    onClicked: form.editor.stopVarying(value.index)
                }
            }

            ButtonFlow {
                width: form.width

                ScopedRepeater {
                    model: [qsTr("From"), qsTr("to"), qsTr("by")]

                    Row {
                        id: end

                        required property int index
                        required property string modelData

                        spacing: Theme.px(5)

                        Label {
                            height: Theme.px(26)
                            text: end.modelData
                        }

                        NumberField {
                            name: "vary/" + value.name + "/" + end.index
                            label: value.name + " " + end.modelData
                            fieldWidth: 44
                            shown: value.numbers[end.index]
                            onEntered: text => problem = form.editor.typeVaried(value.index, end.index, text)
                            onProblemChanged: form.problem = problem
                        }
                    }
                }
            }
        }
    }

    Flow {
        width: form.width
        spacing: Theme.px(3)

        ScopedRepeater {
            model: form.editor.variable

            ToolButton {
                required property string name
                required property string label

                objectName: "vary/" + name
                room: form.width
                text: "+ " + label
                onClicked: form.problem = form.editor.vary(name)
            }
        }
    }

    TextBox {
        fieldName: "field/vary"
        width: form.width
        label: qsTr("Or type a new name, and Enter")
        needsEnter: true
        onEdited: typed => text = typed
        onAccepted: {
            form.problem = form.editor.vary(text);
            if (form.problem === "")
                text = "";
        }
    }

    Caption {
        text: form.problem
        color: Theme.warning
    }
}
