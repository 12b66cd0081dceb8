pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

ButtonFlow {
    id: controls

    required property FigureModel figure
    readonly property int columns: Math.min(Math.floor(width / Theme.px(Theme.compact && sliders.count > 2 ? 175 : 216)) || 1, sliders.count > 3 ? 4 : sliders.count > 2 ? 3 : 2)

    ScopedRepeater {
        id: sliders

        model: controls.figure.sliders

        ParameterSlider {
            width: Math.floor((controls.width + controls.spacing) / controls.columns) - controls.spacing
            figure: controls.figure
        }
    }

    // Together, so that they share the sliders' last row if all of them fit there.
    Flow {
        readonly property real natural: Array.from(children).reduce((sum, child) => child.width > 0 ? sum + child.width + spacing : sum, 1 - spacing)

        width: Math.max(0, Math.min(natural, controls.width))
        spacing: Theme.px(Theme.compact ? 6 : 16)
        topPadding: Theme.px(x > 0 ? 12 : 2)

        ScopedRepeater {
            model: controls.figure.switches

            Row {
                id: control

                required property string name
                required property string label
                required property string kind
                required property list<string> options
                required property int current

                Toggle {
                    objectName: visible ? "control/" + control.name : ""
                    visible: control.kind === "switch"
                    text: control.label
                    lit: control.current === 1
                    onClicked: controls.figure.set(control.name, 1 - control.current)
                }

                Choice {
                    objectName: "control/" + control.name + "/option"
                    visible: control.kind === "choice"
                    room: controls.width
                    label: control.label
                    options: control.options
                    current: control.current
                    onChosen: index => controls.figure.set(control.name, index)
                }

                TextButton {
                    // An action's one option is its warning. A stray tap must not clear readings.
                    readonly property bool asksTwice: control.kind === "action" && control.options[0] !== ""
                    property bool sure: false

                    objectName: visible ? "control/" + control.name : ""
                    visible: control.kind === "next" || control.kind === "action"
                    once: asksTwice
                    text: sure ? control.options[0] : control.label
                    onActiveFocusChanged: sure = sure && activeFocus
                    onClicked: {
                        sure = asksTwice && !sure;
                        if (control.kind === "next")
                            controls.figure.step(control.name, 1);
                        else if (!sure)
                            controls.figure.act(control.name);
                    }
                }
            }
        }
    }
}
