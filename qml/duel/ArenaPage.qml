import QtQuick
import Fanlight.Duel
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Duels duels
    readonly property bool bare: input.bare
    readonly property DuelGame duel: page.duels.game
    readonly property Review review: duel.review
    readonly property bool running: visible && (input.sheet === ArenaInput.NoSheet || !duel.canPause)

    objectName: "arenaPage"
    focus: visible
    onVisibleChanged: {
        input.bare = false;
        if (visible)
            forceActiveFocus();
    }
    Keys.onPressed: event => event.accepted = input.press(event.key, event.modifiers & Qt.ShiftModifier)

    ArenaInput {
        id: input

        duels: page.duels
    }

    FrameAnimation {
        running: page.duel.moving && page.running
        onTriggered: page.duel.advance(frameTime)
    }

    Timer {
        interval: 250
        repeat: true
        running: page.duel.secondsLeft >= 0 && page.running
        onTriggered: page.duel.spend(interval / 1000)
    }

    ArenaView {
        id: arena

        anchors.fill: parent
        anchors.topMargin: briefing.visible ? briefing.height : 0
        anchors.rightMargin: hits.visible ? hits.width : 0
        anchors.bottomMargin: page.bare ? 0 : bar.height
        game: page.duel
        stage: page.duels.stage
        bare: page.bare
    }

    Briefing {
        id: briefing

        width: parent.width
        visible: !page.bare && (page.duels.training || (page.duels.newcomer && page.review.turns === 0 && !page.duels.lobby.inRoom))
        duels: page.duels
    }

    HandOver {
        anchors.centerIn: arena
        visible: page.duel.nextPilot !== ""
        duels: page.duels
    }

    HitsPanel {
        id: hits

        anchors.left: arena.right
        y: arena.y
        width: Math.min(Theme.px(320), parent.width / 2)
        height: arena.height
        visible: page.review.open && !page.bare
        review: page.review
        services: page.services
    }

    OrderBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: !page.bare
        game: page.duel
        stage: page.duels.stage
        input: input
    }

    MatchSheet {
        visible: input.sheet === ArenaInput.Menu
        game: page.duel
        duels: page.duels
        onWanted: name => input.sheet = name
        onDismissed: input.sheet = ArenaInput.NoSheet
    }

    FriendsSheet {
        visible: input.sheet === ArenaInput.Friends
        duels: page.duels
        onReplaysWanted: input.sheet = ArenaInput.Replays
        onDismissed: {
            if (!page.duels.lobby.inRoom || page.duels.lobby.playing)
                input.sheet = ArenaInput.NoSheet;
        }
    }

    ReplaysSheet {
        visible: input.sheet === ArenaInput.Replays
        services: page.services
        duels: page.duels
        onHosted: input.sheet = ArenaInput.Friends
        onDismissed: input.sheet = ArenaInput.NoSheet
    }

    HelpSheet {
        visible: input.sheet === ArenaInput.Help
        onDismissed: input.sheet = ArenaInput.NoSheet
    }
}
