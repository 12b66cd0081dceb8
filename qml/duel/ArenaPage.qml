pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Duel
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Duels duels
    readonly property bool bare: keys.bare
    readonly property DuelGame duel: page.duels.game
    readonly property Review review: duel.review
    readonly property bool running: visible && (keys.sheet === ArenaInput.NoSheet || !duel.canPause)
    // In a tall window, what stands beside the arena goes under it.
    readonly property bool wide: width > 1.15 * height
    readonly property real room: height - bar.height

    objectName: "arenaPage"
    focus: visible
    onVisibleChanged: {
        keys.bare = false;
        if (visible)
            forceActiveFocus();
    }
    Keys.onPressed: event => event.accepted = keys.press(event.key, event.modifiers & Qt.ShiftModifier)

    ArenaInput {
        id: keys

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

        anchors.left: parent.left
        width: page.bare || !page.wide ? page.width : page.width - Math.min(Theme.px(page.review.open ? 320 : 236), page.width * (page.review.open ? 0.45 : 0.32))
        height: page.bare ? page.height : page.wide ? page.room : Math.min(0.6 * page.room, 0.6 * page.width)
        game: page.duel
        stage: page.duels.stage
        bare: page.bare
        // After a miss, a child simply points again.
        onTouched: {
            if (page.duels.firstFlight && page.duels.drillFlown && !page.duels.practice.passed)
                page.duels.continueTraining();
        }
    }

    SidePanel {
        id: side

        anchors.right: parent.right
        y: page.wide ? 0 : arena.height
        width: page.wide ? page.width - arena.width : page.width
        height: page.room - y
        visible: !page.review.open && !page.bare
        services: page.services
        duels: page.duels
        input: keys
    }

    HandOver {
        anchors.centerIn: arena
        visible: page.duel.nextPilot !== ""
        duels: page.duels
    }

    HitsPanel {
        anchors.fill: side
        visible: page.review.open && !page.bare
        review: page.review
        services: page.services
    }

    OrderBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: !page.bare
        duels: page.duels
        input: keys
    }

    MatchSheet {
        visible: keys.sheet === ArenaInput.Menu
        game: page.duel
        duels: page.duels
        onWanted: name => keys.sheet = name
        onDismissed: keys.sheet = ArenaInput.NoSheet
    }

    LoadWhen {
        holds: keys.sheet === ArenaInput.Result

        ResultSheet {
            duels: page.duels
            input: keys
        }
    }

    LoadWhen {
        holds: keys.sheet === ArenaInput.Shots

        TrickShotSheet {
            duels: page.duels
            onDismissed: keys.sheet = ArenaInput.NoSheet
        }
    }

    LoadWhen {
        holds: keys.sheet === ArenaInput.Ladder

        LadderSheet {
            duels: page.duels
            onDismissed: keys.sheet = ArenaInput.NoSheet
        }
    }

    FriendsSheet {
        visible: keys.sheet === ArenaInput.Friends
        duels: page.duels
        onReplaysWanted: keys.sheet = ArenaInput.Replays
        onDismissed: {
            if (page.duels.lobby.invited)
                page.duels.lobby.leave();
            if (!page.duels.lobby.inRoom || page.duels.lobby.playing)
                keys.sheet = ArenaInput.NoSheet;
        }
    }

    ReplaysSheet {
        visible: keys.sheet === ArenaInput.Replays
        services: page.services
        duels: page.duels
        onHosted: keys.sheet = ArenaInput.Friends
        onDismissed: keys.sheet = ArenaInput.NoSheet
    }

    HelpSheet {
        visible: keys.sheet === ArenaInput.Help
        onDismissed: keys.sheet = ArenaInput.NoSheet
    }
}
