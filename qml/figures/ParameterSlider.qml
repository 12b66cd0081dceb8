import QtQuick
import Fanlight
import Fanlight.Models

// A slider with its name, a field to type its value in, and its unit.
Item {
    id: control

    required property FigureModel figure
    required property string name
    required property string label
    required property string unit
    required property string shown
    required property real place
    required property bool steps
    required property bool plays
    required property bool running
    property string problem: ""

    readonly property real usable: width - Theme.px(18)

    function restoreField(): void {
        field.text = Qt.binding(() => control.shown);
    }

    // Text that cannot be used stays in the field, to be put right.
    function accept(): void {
        control.problem = field.text === control.shown ? "" : control.figure.type(control.name, field.text);
        if (control.problem === "")
            control.restoreField();
    }

    height: Theme.px(54)
    onShownChanged: {
        problem = "";
        restoreField();
    }

    Words {
        width: box.x - Theme.px(6)
        height: box.height
        text: control.label
        color: Theme.muted
        elide: Text.ElideRight
    }

    Rectangle {
        id: box

        x: control.usable - width
        width: Theme.px(62) + suffix.width
        height: Theme.px(26)
        radius: Theme.px(6)
        color: Theme.well
        border.color: control.problem ? Theme.warning : field.activeFocus ? Theme.accent : Theme.rule

        TextInput {
            id: field

            objectName: "field/" + control.name
            width: Theme.px(54)
            height: parent.height
            text: control.shown
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentText
            font.family: Theme.sans
            font.pixelSize: Theme.px(14)
            horizontalAlignment: TextInput.AlignRight
            verticalAlignment: TextInput.AlignVCenter
            maximumLength: 24
            clip: activeFocus || control.problem !== ""
            selectByMouse: true
            activeFocusOnTab: true
            Accessible.name: control.label
            onEditingFinished: control.accept()
            onActiveFocusChanged: {
                if (activeFocus)
                    selection.start();
            }
            Keys.onEscapePressed: {
                control.problem = "";
                control.restoreField();
            }

            // After the click that gave it focus has placed the cursor.
            Timer {
                id: selection

                interval: 0
                onTriggered: field.selectAll()
            }

            HoverHandler {
                cursorShape: Qt.IBeamCursor
            }
        }

        Words {
            id: suffix

            x: field.width
            height: parent.height
            leftPadding: /^[°%]?$/.test(control.unit) ? 0 : Theme.px(4)
            text: control.unit
            color: Theme.muted
        }
    }

    Row {
        id: buttons

        anchors.verticalCenter: track.verticalCenter
        spacing: Theme.px(3)
        rightPadding: control.plays ? Theme.px(8) : 0

        Pill {
            objectName: "play/" + control.name
            visible: control.plays
            width: Theme.px(54)
            height: Theme.px(24)
            size: 13
            text: control.running ? qsTr("Pause") : qsTr("Play")
            selected: control.running
            onClicked: control.figure.togglePlaying(control.name)
        }

        Pill {
            visible: control.steps
            width: Theme.px(26)
            height: Theme.px(24)
            text: "−"
            Accessible.name: qsTr("One step back")
            onClicked: control.figure.step(control.name, -1)
        }

        Pill {
            objectName: "on/" + control.name
            visible: control.steps
            width: Theme.px(26)
            height: Theme.px(24)
            text: "+"
            Accessible.name: qsTr("One step on")
            onClicked: control.figure.step(control.name, 1)
        }
    }

    Track {
        id: track

        objectName: "control/" + control.name
        x: buttons.width
        y: box.height + Theme.px(2)
        width: control.usable - x
        value: control.place
        Accessible.name: control.label
        onMoved: control.figure.slide(control.name, value)
        onStepped: steps => control.figure.step(control.name, steps)
    }

    Rectangle {
        x: Math.max(-control.x, control.usable - width)
        y: -height - Theme.px(4)
        width: complaint.width
        height: complaint.height
        visible: control.problem !== ""
        radius: Theme.px(6)
        color: Theme.well
        border.color: Theme.warning

        Words {
            id: complaint

            objectName: "problem/" + control.name
            padding: Theme.px(8)
            text: control.problem
            color: Theme.warning
        }
    }
}
