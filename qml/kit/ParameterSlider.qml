import QtQuick
import Fanlight.Kit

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

    height: track.y + track.height

    Label {
        anchors.left: parent.left
        anchors.right: box.left
        anchors.rightMargin: Theme.px(6)
        height: box.height
        text: control.label
        size: control.width < Theme.px(200) ? 12 : 14
        lineHeight: 0.9
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }

    NumberField {
        id: box

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(Theme.compact ? 10 : 18)
        name: control.name
        label: control.label
        unit: control.unit
        shown: control.shown
        onEntered: text => problem = control.figure.type(control.name, text)
        onStepped: steps => control.figure.step(control.name, steps)
    }

    Row {
        id: buttons

        anchors.verticalCenter: track.verticalCenter
        spacing: Theme.px(3)
        anchors.left: parent.left

        TextButton {
            objectName: "play/" + control.name
            visible: control.plays
            width: Theme.px(54)
            height: track.height - Theme.px(2)
            size: 13
            text: control.running ? qsTr("Pause") : qsTr("Play")
            selected: control.running
            onClicked: control.figure.togglePlaying(control.name)
        }

        TextButton {
            visible: control.steps
            width: track.height
            height: track.height - Theme.px(2)
            text: "−"
            Accessible.name: qsTr("One step back")
            onClicked: control.figure.step(control.name, -1)
        }

        TextButton {
            objectName: "on/" + control.name
            visible: control.steps
            width: track.height
            height: track.height - Theme.px(2)
            text: "+"
            Accessible.name: qsTr("One step on")
            onClicked: control.figure.step(control.name, 1)
        }
    }

    Slider {
        id: track

        objectName: "control/" + control.name
        anchors.left: buttons.right
        anchors.right: box.right
        anchors.leftMargin: control.plays ? Theme.px(8) : 0
        y: box.height + Theme.px(2)
        value: control.place
        Accessible.name: control.label
        Accessible.description: control.shown + " " + control.unit
        onMoved: control.figure.slide(control.name, value)
        onStepped: steps => control.figure.step(control.name, steps)
    }

    Rectangle {
        x: Math.max(-control.x, box.x + box.width - width)
        y: -height - Theme.px(4)
        width: complaint.width
        height: complaint.height
        visible: box.problem !== ""
        radius: Theme.px(6)
        color: Theme.well
        border.color: Theme.warning

        PlainText {
            id: complaint

            objectName: "problem/" + control.name
            padding: Theme.px(8)
            text: box.problem
            color: Theme.warning
        }
    }
}
