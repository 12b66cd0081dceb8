pragma ComponentBehavior: Bound
import Fanlight.Classroom
import Fanlight.Kit

// Which rays, readouts and controls pupils are given.
Stack {
    id: form

    required property SlideEditor editor

    component Section: Heading {
        topPadding: Theme.px(8)
    }

    spacing: Theme.px(4)

    Caption {
        text: qsTr("The slide now shows what pupils get, on screen and on the worksheet.")
    }

    Section {
        text: qsTr("Rays")
    }

    Choice {
        objectName: "show/rays"
        room: form.width
        labelWidth: 0
        options: [qsTr("All"), qsTr("Incident only"), qsTr("None")]
        current: form.editor.rays
        onChosen: index => form.editor.rays = index
    }

    Section {
        visible: readouts.count > 0
        text: qsTr("Readouts")
    }

    ScopedRepeater {
        id: readouts

        model: form.editor.readouts

        Stack {
            id: readout

            required property string name
            required property string label
            required property int setting

            spacing: Theme.px(2)

            Caption {
                width: form.width
                text: readout.label
            }

            Choice {
                objectName: "show/" + readout.name
                room: form.width
                labelWidth: 0
                options: [qsTr("Hidden"), qsTr("Shown"), qsTr("A blank")]
                current: readout.setting
                onChosen: index => form.editor.setReadout(readout.name, index)
            }
        }
    }

    Section {
        text: qsTr("Pupils may change")
    }

    ScopedRepeater {
        model: form.editor.controls

        Toggle {
            required property string name
            required property string label
            required property int setting

            objectName: "free/" + name
            text: label
            lit: setting === 1
            onClicked: form.editor.setControl(name, !lit)
        }
    }
}
