import QtQuick
import Fanlight.Duel
import Fanlight.Kit

// Under the arena: what to know, and the order being given.
Rectangle {
    id: bar

    required property Duels duels
    required property ArenaInput input
    readonly property DuelGame game: duels.game
    readonly property Planner planner: game.planner
    // The words go above the buttons.
    readonly property bool narrow: width < Theme.px(660)
    readonly property bool reviewing: game.review.open

    height: Theme.px(narrow ? 104 : 60)
    color: Theme.card

    Rectangle {
        width: bar.game.resolving ? parent.width * bar.game.progress : 0
        height: Theme.px(2)
        color: Theme.accent
    }

    Heading {
        id: turn

        objectName: "arena/turn"
        anchors.left: parent.left
        anchors.leftMargin: Theme.px(14)
        anchors.verticalCenter: orders.verticalCenter
        width: Math.max(implicitWidth + Theme.px(8), Theme.px(66))
        visible: !bar.reviewing && !Theme.tiny
        // An exercise has only the one turn.
        text: bar.duels.training ? "" : qsTr("Turn %L1").arg(bar.game.turn)
        size: 15
    }

    Paragraph {
        id: advice

        objectName: "advice"
        announced: true
        anchors.left: bar.narrow ? turn.left : turn.right
        anchors.right: bar.narrow ? orders.right : orders.left
        anchors.rightMargin: Theme.px(bar.narrow ? 0 : 10)
        height: Theme.px(bar.narrow ? 50 : 60)
        visible: !bar.reviewing
        text: bar.game.advice
        size: bar.width < Theme.px(900) ? 14 : 17
        color: bar.planner.dangerous ? Theme.warning : Theme.accent
        maximumLineCount: 2
        elide: Text.ElideRight
    }

    ReviewControls {
        anchors.left: turn.left
        anchors.right: advice.right
        anchors.verticalCenter: advice.verticalCenter
        visible: bar.reviewing
        review: bar.game.review
    }

    Row {
        id: orders

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(7)
        height: Theme.px(46)
        spacing: Theme.px(8)

        Heading {
            objectName: "clock"
            width: Theme.px(50)
            height: parent.height
            visible: bar.game.secondsLeft >= 0
            text: qsTr("%L1 s").arg(bar.game.secondsLeft)
            size: 20
            color: bar.game.secondsLeft <= 5 ? Theme.warning : Theme.text
        }

        TextButton {
            objectName: "arena/arm"
            width: Theme.px(Theme.tiny ? 84 : Theme.compact ? 104 : 122)
            height: parent.height
            // The first flight brings in each control only when it is needed.
            visible: !bar.reviewing && !bar.duels.lobby.watching && (bar.planner.canArm || !bar.duels.firstFlight)
            text: bar.planner.armed ? qsTr("Armed") : bar.planner.active && !bar.planner.canArm ? qsTr("Charging") : qsTr("Arm laser")
            key: "F"
            selectedColour: Theme.accent
            size: Theme.tiny ? 14 : 16
            enabled: bar.planner.canArm
            selected: bar.planner.armed
            onClicked: bar.planner.toggleArmed()
        }

        TextButton {
            objectName: "arena/commit"
            once: true
            width: Theme.px(Theme.tiny ? 84 : Theme.compact ? 104 : 136)
            height: parent.height
            visible: !bar.duels.lobby.watching || bar.reviewing || bar.game.resolving || bar.game.finished
            enabled: !bar.game.blocked
            text: bar.reviewing ? qsTr("Back") : bar.game.resolving ? qsTr("Skip") : bar.duels.drillFlown ? (bar.duels.practice.passed ? qsTr("Next") : qsTr("Try again")) : bar.game.finished ? qsTr("Result") : bar.planner.moored ? qsTr("Fire") : qsTr("Commit")
            key: Theme.compact ? "" : bar.reviewing ? "W" : bar.game.resolving ? "S" : qsTr("Enter")
            size: Theme.tiny ? 14 : 16
            primary: bar.planner.active || bar.reviewing || (bar.duels.firstFlight && bar.duels.drillFlown)
            onClicked: bar.input.pressMainButton()
        }
    }
}
