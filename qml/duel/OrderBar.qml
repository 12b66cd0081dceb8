pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Under the arena: what to know, how everyone stands, and the order being given.
Rectangle {
    id: bar

    required property DuelGame game
    required property ArenaStage stage
    required property ArenaInput input
    readonly property Planner planner: game.planner

    // With large text, the orders go under the pilots.
    readonly property bool narrow: width < Theme.px(900)
    // In a low window the arena needs that room more. Each ship still carries its own bars.
    readonly property bool stacked: narrow && Window.height >= Theme.px(560)
    readonly property bool reviewing: game.review.open

    height: Theme.px(stacked ? 190 : narrow ? 108 : 124)
    color: Theme.card

    Rectangle {
        width: bar.game.resolving ? parent.width * bar.game.progress : 0
        height: Theme.px(2)
        color: Theme.accent
    }

    PlainText {
        id: turn

        anchors.left: parent.left
        anchors.leftMargin: Theme.px(18)
        width: Math.max(implicitWidth + Theme.px(8), Theme.px(66))
        y: Theme.px(6)
        height: tools.height
        visible: !bar.reviewing
        text: qsTr("Turn %L1").arg(bar.game.turn)
        size: 15
        font.weight: Font.DemiBold
    }

    Paragraph {
        objectName: "advice"
        anchors.left: turn.right
        anchors.right: tools.left
        anchors.verticalCenter: turn.verticalCenter
        visible: !bar.reviewing
        text: bar.game.advice
        size: 15
        color: bar.planner.crashing ? Theme.warning : Theme.accent
        maximumLineCount: 2
        elide: Text.ElideRight
    }

    ReviewControls {
        anchors.left: turn.left
        anchors.right: bar.narrow ? parent.right : tools.left
        anchors.rightMargin: Theme.px(18)
        y: turn.y
        visible: bar.reviewing
        review: bar.game.review
    }

    Row {
        id: tools

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(14)
        y: turn.y
        visible: !(bar.narrow && bar.reviewing)
        spacing: Theme.px(2)

        TextButton {
            objectName: "arena/why"
            visible: bar.game.canReview && !bar.reviewing
            text: bar.narrow ? qsTr("Why?") : qsTr("Why was I hit?")
            key: "W"
            quiet: true
            onClicked: bar.game.toggleReview()
        }

        TextButton {
            objectName: "arena/tilt"
            visible: Preferences.has3d
            text: qsTr("3D")
            key: "V"
            quiet: true
            selected: bar.stage.tilted
            onClicked: bar.stage.tilted = !bar.stage.tilted
        }

        TextButton {
            text: qsTr("Help")
            key: "?"
            quiet: true
            onClicked: bar.input.sheet = ArenaInput.Help
        }

        TextButton {
            objectName: "arena/pause"
            text: qsTr("Menu")
            key: "P"
            quiet: true
            onClicked: bar.input.sheet = ArenaInput.Menu
        }
    }

    Row {
        id: pilots

        anchors.left: turn.left
        anchors.right: bar.narrow ? parent.right : orders.left
        y: Theme.px(44)
        visible: bar.stacked || !bar.narrow
        spacing: Theme.px(20)

        ScopedRepeater {
            model: bar.stage.ships

            PilotCard {
                width: Math.floor(Math.min(Theme.px(190), pilots.width / 4 - pilots.spacing))
            }
        }
    }

    Row {
        id: orders

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(18)
        y: Theme.px(bar.stacked ? 126 : bar.narrow ? 44 : 54)
        height: Theme.px(52)
        spacing: Theme.px(10)

        PlainText {
            objectName: "clock"
            width: Theme.px(50)
            height: parent.height
            visible: bar.game.secondsLeft >= 0
            text: qsTr("%L1 s").arg(bar.game.secondsLeft)
            size: 20
            color: bar.game.secondsLeft <= 5 ? Theme.warning : Theme.text
            font.weight: Font.DemiBold
        }

        PlainText {
            width: Theme.px(100)
            height: parent.height
            visible: !Theme.compact || bar.game.secondsLeft < 0
            text: bar.planner.summary
            color: Theme.prose
            lineHeight: 1.15
        }

        TextButton {
            objectName: "arena/arm"
            width: Theme.px(Theme.compact ? 100 : 122)
            height: parent.height
            text: bar.planner.armed ? qsTr("Armed") : bar.planner.active && !bar.planner.canArm ? qsTr("Charging") : qsTr("Arm laser")
            key: "F"
            size: 16
            enabled: bar.planner.canArm
            selected: bar.planner.armed
            onClicked: bar.planner.toggleArmed()
        }

        TextButton {
            objectName: "arena/commit"
            width: Theme.px(Theme.compact ? 104 : 136)
            height: parent.height
            text: bar.reviewing ? qsTr("Back") : bar.game.resolving ? qsTr("Skip") : bar.game.finished ? qsTr("Result") : qsTr("Commit")
            key: bar.reviewing ? "W" : bar.game.resolving ? "S" : qsTr("Enter")
            size: 16
            primary: bar.planner.active || bar.reviewing
            onClicked: bar.input.pressMainButton()
        }
    }
}
