pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

// Asks who the pupil is.
ScrollColumn {
    id: start

    required property Assignment assignment
    property string problem: ""
    // Someone who is not on the class list types their name.
    property bool unlisted: false
    readonly property bool picking: names.count > 0 && !unlisted
    property int picked: -1
    property string pickedName: ""

    function begin(): void {
        if (!start.picking)
            start.problem = start.assignment.begin(nameBox.text, number.text);
        else if (start.picked < 0)
            start.problem = qsTr("Pick your name.");
        else
            start.assignment.beginAs(start.picked);
    }

    inset: Theme.px(Theme.compact ? 16 : 40)
    widest: Theme.px(560)
    spacing: Theme.px(10)

    Paragraph {
        objectName: "work/title"
        width: start.innerWidth
        text: start.assignment.title
        size: 30
        color: Theme.text
        font.family: Theme.display
    }

    Paragraph {
        width: start.innerWidth
        bottomPadding: Theme.px(8)
        text: start.assignment.trial ? qsTr("This is what your pupils get. Nothing that you do here is kept.") : qsTr("Your work is kept on this device as you go. At the end you hand it in.")
        size: 18
        font.family: Theme.serif
    }

    Paragraph {
        objectName: "work/setFor"
        width: start.innerWidth
        visible: text !== ""
        text: start.assignment.setFor + (start.picking ? " " + qsTr("Pick your name.") : "")
        size: 16
        color: Theme.text
    }

    ButtonFlow {
        width: start.innerWidth
        visible: start.picking

        ScopedRepeater {
            id: names

            model: start.assignment.names

            TextButton {
                required property int index
                required property string name

                objectName: "work/name/" + index
                text: name
                room: start.innerWidth
                selected: index === start.picked
                selectedColour: Theme.accent
                onClicked: {
                    start.picked = index;
                    start.pickedName = name;
                    start.problem = "";
                    start.reveal(buttons);
                }
            }
        }
    }

    Connections {
        function onPlaceChanged(): void {
            start.picked = -1;
        }

        target: start.assignment
    }

    TextBox {
        id: nameBox

        fieldName: "field/pupilName"
        visible: !start.picking
        takesFocus: !Abilities.touchScreen && !start.picking
        width: start.innerWidth
        label: qsTr("Your name")
        size: 17
        onEdited: typed => text = typed
        onAccepted: number.visible && number.text === "" ? number.takeFocus() : start.begin()
    }

    TextBox {
        id: number

        fieldName: "field/pupilNumber"
        width: start.innerWidth
        visible: start.assignment.numbers > 0
        label: qsTr("Your number, from %L1 to %L2").arg(1).arg(start.assignment.numbers)
        size: 17
        onEdited: typed => text = typed
        onAccepted: start.begin()
    }

    Caption {
        visible: number.visible
        text: qsTr("Your teacher gives you the number. It picks your own values for the questions.")
    }

    ProblemText {
        objectName: "work/problem"
        width: start.innerWidth
        text: start.problem
    }

    ButtonFlow {
        id: buttons

        width: start.innerWidth

        PrimaryButton {
            objectName: "work/begin"
            text: start.picking && start.picked >= 0 ? qsTr("Start as %1").arg(start.pickedName) : qsTr("Start")
            size: 16
            onClicked: start.begin()
        }

        QuietButton {
            objectName: "work/unlisted"
            visible: names.count > 0
            text: start.unlisted ? qsTr("Back to the list") : qsTr("I am not on the list")
            size: 16
            onClicked: {
                start.unlisted = !start.unlisted;
                start.problem = "";
            }
        }

        QuietButton {
            visible: !start.assignment.packed
            text: qsTr("Leave")
            size: 16
            onClicked: start.assignment.leave()
        }
    }

    KeptWorkList {
        width: start.innerWidth
        assignment: start.assignment
    }
}
