pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Classroom
import Fanlight.Kit

FocusScope {
    id: stage

    required property Presenter presenter
    required property LiveClass live
    readonly property bool pictured: presenter.figure !== null || presenter.bench !== null
    property bool blank: false
    property bool drawing: false
    property bool controlled: true
    property bool showsCode: false
    property bool showsPupils: false
    readonly property bool teaching: live.active
    readonly property int margin: Theme.px(10)

    component Tool: QuietButton {
        height: Theme.px(28)
        size: 13
        inset: 7
    }

    function turn(by: int): void {
        if (!stage.blank)
            stage.presenter.step(by);
        stage.blank = false;
    }

    function vote(): void {
        const wasActive = stage.live.active;
        stage.live.toggle();
        stage.showsCode = stage.live.open && (!wasActive || stage.showsCode);
    }

    function toggleCode(): void {
        stage.showsCode = (!stage.live.active || !stage.showsCode) && stage.live.start();
    }

    objectName: "presentation"
    Component.onCompleted: forceActiveFocus()
    // A class can be ended from its list of names, and the next must not open with that showing.
    onTeachingChanged: showsPupils = false
    Keys.onPressed: event => {
        const action = {
            [Qt.Key_PageDown]: () => turn(1),
            [Qt.Key_PageUp]: () => turn(-1),
            [Qt.Key_Right]: () => turn(1),
            [Qt.Key_Left]: () => turn(-1),
            [Qt.Key_B]: () => blank = !blank,
            [Qt.Key_Period]: () => blank = !blank,
            [Qt.Key_R]: () => stage.presenter.concealed = !stage.presenter.concealed,
            [Qt.Key_V]: () => vote(),
            [Qt.Key_L]: () => toggleCode(),
            [Qt.Key_H]: () => stage.live.held = !stage.live.held,
            [Qt.Key_N]: () => showsPupils = stage.live.active,
            [Qt.Key_P]: () => drawing = !drawing,
            [Qt.Key_X]: () => pen.erase(),
            [Qt.Key_C]: () => controlled = !controlled,
            [Qt.Key_T]: () => Preferences.theme = (Preferences.theme + 1) % 3,
            [Qt.Key_S]: () => stage.presenter.useNextScreen()
        }[event.key];
        event.accepted = action !== undefined;
        action?.();
    }

    // A shortcut, since the bench has its own use for this key.
    Shortcut {
        sequences: ["Escape"]
        enabled: !stage.showsPupils
        onActivated: stage.presenter.stop()
    }

    Connections {
        function onSlideChanged(): void {
            pen.erase();
            keyboard.forceActiveFocus();
        }

        target: stage.presenter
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
        text: stage.presenter.note || (stage.presenter.figure?.title ?? "")
        room: (stage.pictured || votes.visible ? 0.4 : 0.7) * stage.height
        size: !stage.pictured ? 26 : stage.presenter.note.length > 170 ? 15 : 19
        weight: Font.Medium
    }

    SlideView {
        id: picture

        anchors.fill: parent
        anchors.margins: stage.margin
        anchors.rightMargin: votes.visible ? votes.width + 2 * stage.margin : stage.margin
        anchors.topMargin: heading.y + heading.height + Theme.px(8)
        anchors.bottomMargin: stage.height - answer.y + (answer.text === "" ? 0 : Theme.px(6))
        figure: stage.presenter.figure
        bench: stage.presenter.bench
        gauges: stage.presenter.gauges
        controlled: stage.controlled
        visible: !stage.live.pad.active
    }

    LoadWhen {
        holds: stage.live.pad.active

        RayDesk {
            objectName: "live/drawings"
            x: picture.x
            y: picture.y
            width: picture.width
            room: picture.height
            hasTools: false
            pad: stage.live.pad
        }
    }

    VotePanel {
        id: votes

        anchors.right: parent.right
        anchors.rightMargin: stage.pictured ? stage.margin : heading.x
        y: picture.y + (stage.pictured ? 0 : stage.margin)
        width: stage.pictured ? Math.min(Theme.px(240), 0.4 * stage.width) : heading.width
        height: picture.y + picture.height - y
        visible: count > 0 || stage.live.active
        showsCode: stage.showsCode && stage.live.active
        large: !stage.pictured
        live: stage.live
    }

    FittedText {
        id: answer

        name: "slide/answer"
        x: heading.x
        // Its room is kept while it is hidden, so that nothing moves when it is shown.
        y: tools.y - height
        width: heading.width
        visible: !stage.presenter.concealed && text !== ""
        room: 0.25 * stage.height
        text: stage.presenter.answer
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
            text: qsTr("Back")
            symbol: mirrored ? "arrow-right" : "arrow-left"
            labelled: false
            onClicked: stage.turn(-1)
        }

        Label {
            height: Theme.px(28)
            text: stage.presenter.position
            size: 13
        }

        Tool {
            objectName: "present/on"
            text: qsTr("Forward")
            symbol: mirrored ? "arrow-left" : "arrow-right"
            labelled: false
            onClicked: stage.turn(1)
        }

        Tool {
            objectName: "present/readouts"
            text: qsTr("Readouts")
            key: "R"
            selected: !stage.presenter.concealed
            onClicked: stage.presenter.concealed = !stage.presenter.concealed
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
            symbol: "pencil"
            key: "P"
            selected: stage.drawing
            onClicked: stage.drawing = !stage.drawing
        }

        Tool {
            text: qsTr("Erase")
            symbol: "eraser"
            key: "X"
            enabled: !pen.empty
            onClicked: pen.erase()
        }

        Tool {
            objectName: "present/vote"
            once: true
            text: stage.live.action
            key: "V"
            selected: stage.live.open
            onClicked: stage.vote()
        }

        Tool {
            objectName: "present/live"
            text: stage.live.active ? qsTr("Code") : qsTr("Live class")
            key: "L"
            selected: stage.showsCode && stage.live.active
            onClicked: stage.toggleCode()
        }

        Tool {
            objectName: "present/hold"
            visible: stage.live.active
            text: stage.live.held ? qsTr("Let them go") : qsTr("Hold them here")
            key: "H"
            onClicked: stage.live.held = !stage.live.held
        }

        Tool {
            objectName: "present/pupils"
            visible: stage.live.active
            text: stage.live.stuck > 0 ? qsTr("Stuck: %L1").arg(stage.live.stuck) : qsTr("Pupils")
            key: "N"
            selected: stage.live.stuck > 0
            selectedColour: Theme.warning
            onClicked: stage.showsPupils = true
        }

        Tool {
            text: qsTr("Theme")
            key: "T"
            onClicked: Preferences.theme = (Preferences.theme + 1) % 3
        }

        Tool {
            text: qsTr("Screen")
            key: "S"
            visible: Application.screens.length > 1
            onClicked: stage.presenter.useNextScreen()
        }

        Tool {
            objectName: "present/leave"
            text: qsTr("Leave")
            key: "Esc"
            onClicked: stage.presenter.stop()
        }
    }

    LoadWhen {
        holds: stage.showsPupils

        AttendanceSheet {
            live: stage.live
            onDismissed: stage.showsPupils = false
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
