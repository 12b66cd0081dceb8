pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

FocusScope {
    id: stage

    property bool blank: false
    property bool drawing: false
    property bool controlled: true
    readonly property int margin: Theme.px(10)

    component Tool: Pill {
        height: Theme.px(28)
        size: 13
        inset: 7
        quiet: true
    }

    function turn(by: int): void {
        if (!stage.blank)
            Presenter.step(by);
        stage.blank = false;
    }

    objectName: "presentation"
    Component.onCompleted: forceActiveFocus()
    Keys.onPressed: event => {
        const action = {
            [Qt.Key_PageDown]: () => turn(1),
            [Qt.Key_PageUp]: () => turn(-1),
            [Qt.Key_Right]: () => turn(1),
            [Qt.Key_Left]: () => turn(-1),
            [Qt.Key_B]: () => blank = !blank,
            [Qt.Key_Period]: () => blank = !blank,
            [Qt.Key_R]: () => Presenter.concealed = !Presenter.concealed,
            [Qt.Key_P]: () => drawing = !drawing,
            [Qt.Key_X]: () => pen.erase(),
            [Qt.Key_C]: () => controlled = !controlled,
            [Qt.Key_T]: () => Shell.theme = (Shell.theme + 1) % 3,
            [Qt.Key_S]: () => Presenter.useNextScreen()
        }[event.key];
        event.accepted = action !== undefined;
        action?.();
    }

    // A shortcut, since the bench has its own use for this key.
    Shortcut {
        sequences: ["Escape"]
        onActivated: Presenter.stop()
    }

    Connections {
        function onSlideChanged(): void {
            pen.erase();
            keyboard.forceActiveFocus();
        }

        target: Presenter
    }

    // Holds the keys while nothing on the slide does.
    Item {
        id: keyboard

        focus: true
    }

    FittedText {
        id: heading

        name: "slide/note"
        x: 2 * stage.margin
        y: stage.margin
        width: stage.width - 2 * x
        text: Presenter.note || (Presenter.figure?.title ?? "")
        room: 0.4 * stage.height
        size: Presenter.note.length > 170 ? 15 : 19
        weight: Font.Medium
    }

    SlideView {
        anchors.fill: parent
        anchors.margins: stage.margin
        anchors.topMargin: heading.y + heading.height + Theme.px(8)
        anchors.bottomMargin: stage.height - answer.y + (answer.text === "" ? 0 : Theme.px(6))
        figure: Presenter.figure
        bench: Presenter.bench
        gauges: Presenter.gauges
        controlled: stage.controlled
        concealed: Presenter.concealed
    }

    FittedText {
        id: answer

        name: "slide/answer"
        x: heading.x
        // Its room is kept while it is hidden, so that nothing moves when it is shown.
        y: tools.y - height
        width: heading.width
        visible: !Presenter.concealed
        room: 0.25 * stage.height
        text: Presenter.answer
        size: 16
        color: Theme.success
    }

    PenLayer {
        id: pen

        objectName: "pen"
        width: stage.width
        height: tools.y
        enabled: stage.drawing
        visible: stage.drawing || !empty
        unit: Theme.unit
    }

    Flow {
        id: tools

        y: stage.height - height
        width: stage.width
        padding: Theme.px(4)
        leftPadding: stage.margin
        spacing: Theme.px(2)

        Tool {
            objectName: "present/back"
            text: "←"
            Accessible.name: qsTr("Back")
            onClicked: stage.turn(-1)
        }

        Words {
            height: Theme.px(28)
            text: Presenter.position
            size: 13
            color: Theme.muted
        }

        Tool {
            objectName: "present/on"
            text: "→"
            Accessible.name: qsTr("Forward")
            onClicked: stage.turn(1)
        }

        Tool {
            objectName: "present/readouts"
            text: qsTr("Readouts")
            key: "R"
            selected: !Presenter.concealed
            onClicked: Presenter.concealed = !Presenter.concealed
        }

        Tool {
            text: qsTr("Controls")
            key: "C"
            selected: stage.controlled
            onClicked: stage.controlled = !stage.controlled
        }

        Tool {
            objectName: "present/pen"
            text: qsTr("Pen")
            key: "P"
            selected: stage.drawing
            onClicked: stage.drawing = !stage.drawing
        }

        Tool {
            text: qsTr("Erase")
            key: "X"
            enabled: !pen.empty
            onClicked: pen.erase()
        }

        Tool {
            text: qsTr("Theme")
            key: "T"
            onClicked: Shell.theme = (Shell.theme + 1) % 3
        }

        Tool {
            text: qsTr("Screen")
            key: "S"
            visible: Application.screens.length > 1
            onClicked: Presenter.useNextScreen()
        }

        Tool {
            objectName: "present/leave"
            text: qsTr("Leave")
            key: "Esc"
            onClicked: Presenter.stop()
        }
    }

    Rectangle {
        objectName: "blank"
        anchors.fill: parent
        visible: stage.blank
        color: "black"

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.BlankCursor
            onClicked: stage.blank = false
        }
    }
}
