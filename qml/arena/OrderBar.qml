pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// Under the arena: what to know, how everyone stands, and the order being given.
Rectangle {
    id: bar

    required property DuelGame game

    // With large text, the orders go under the pilots.
    readonly property bool narrow: width < Theme.px(900)
    // In a low window the arena needs that room more. Each ship still carries its own bars.
    readonly property bool stacked: narrow && Window.height >= Theme.px(560)
    readonly property bool reviewing: game.review.open

    signal menuWanted
    signal helpWanted

    height: Theme.px(stacked ? 190 : narrow ? 108 : 124)
    color: Theme.card

    Rectangle {
        width: bar.game.resolving ? parent.width * bar.game.progress : 0
        height: Theme.px(2)
        color: Theme.accent
    }

    Words {
        id: turn

        x: Theme.px(18)
        y: Theme.px(6)
        width: Theme.px(66)
        height: tools.height
        visible: !bar.reviewing
        text: qsTr("Turn %1").arg(bar.game.turn)
        size: 15
        font.weight: Font.DemiBold
    }

    Words {
        objectName: "advice"
        anchors.left: turn.right
        anchors.right: tools.left
        anchors.verticalCenter: turn.verticalCenter
        visible: !bar.reviewing
        text: bar.game.advice
        size: 15
        color: bar.game.crashing ? Theme.warning : Theme.accent
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }

    ReviewControls {
        x: turn.x
        y: turn.y
        width: (bar.narrow ? bar.width : tools.x) - 2 * x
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

        Pill {
            objectName: "arena/why"
            visible: bar.game.canReview && !bar.reviewing
            text: bar.narrow ? qsTr("Why?") : qsTr("Why was I hit?")
            key: "W"
            quiet: true
            onClicked: bar.game.toggleReview()
        }

        Pill {
            objectName: "arena/tilt"
            text: qsTr("3D")
            key: "V"
            quiet: true
            selected: bar.game.tilted
            onClicked: bar.game.tilted = !bar.game.tilted
        }

        Pill {
            text: qsTr("Help")
            key: "?"
            quiet: true
            onClicked: bar.helpWanted()
        }

        Pill {
            objectName: "arena/pause"
            text: qsTr("Menu")
            key: "P"
            quiet: true
            onClicked: bar.menuWanted()
        }
    }

    Row {
        id: pilots

        x: turn.x
        y: Theme.px(44)
        visible: bar.stacked || !bar.narrow
        spacing: Theme.px(20)

        Each {
            model: bar.game.ships

            PilotCard {
                width: Math.floor(Math.min(Theme.px(190), ((bar.narrow ? bar.width : orders.x) - pilots.x) / 4 - pilots.spacing))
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

        Words {
            objectName: "clock"
            width: Theme.px(50)
            height: parent.height
            visible: bar.game.secondsLeft >= 0
            text: qsTr("%1 s").arg(bar.game.secondsLeft)
            size: 20
            color: bar.game.secondsLeft <= 5 ? Theme.warning : Theme.text
            font.weight: Font.DemiBold
        }

        Words {
            width: Theme.px(100)
            height: parent.height
            text: bar.game.orderSummary
            color: Theme.prose
            lineHeight: 1.15
        }

        Pill {
            objectName: "arena/arm"
            width: Theme.px(122)
            height: parent.height
            text: bar.game.armed ? qsTr("Armed") : bar.game.planning && !bar.game.canArm ? qsTr("Charging") : qsTr("Arm laser")
            key: "F"
            size: 16
            enabled: bar.game.canArm
            selected: bar.game.armed
            onClicked: bar.game.toggleArmed()
        }

        Pill {
            objectName: "arena/commit"
            width: Theme.px(136)
            height: parent.height
            text: bar.reviewing ? qsTr("Back") : bar.game.resolving ? qsTr("Skip") : bar.game.finished ? qsTr("Result") : qsTr("Commit")
            key: bar.reviewing ? "W" : bar.game.resolving ? "S" : qsTr("Enter")
            size: 16
            primary: bar.game.planning || bar.reviewing
            onClicked: {
                if (bar.reviewing)
                    bar.game.toggleReview();
                else if (bar.game.planning)
                    bar.game.commit();
                else if (bar.game.finished)
                    bar.menuWanted();
                else
                    bar.game.skip();
            }
        }
    }
}
