import QtQuick
import Fanlight
import Fanlight.Models

FocusScope {
    id: page

    property bool bare: false
    // "menu", "help", "friends", "replays", or nothing.
    property string sheet: ""
    readonly property DuelGame duel: Duels.game
    readonly property Review review: duel.review
    readonly property bool running: visible && (sheet === "" || !duel.canPause)
    readonly property bool settledAtEnd: duel.finished && !duel.moving && !review.open && !Duels.training
    readonly property string lobbyProblem: Duels.lobby.problem

    function toggleSheet(name: string): void {
        page.sheet = page.sheet === name ? "" : name;
    }

    function proceed(): void {
        if (briefing.flown)
            briefing.goOn();
        else if (page.duel.nextPilot !== "")
            page.duel.takeControls();
        else if (page.duel.finished)
            page.toggleSheet("menu");
        else
            page.duel.commit();
    }

    function handleKey(key: int, fine: bool): bool {
        const duel = page.duel;
        const review = page.review;
        const anyTime = {
            [Qt.Key_P]: () => page.toggleSheet("menu"),
            [Qt.Key_Escape]: () => review.open ? review.close() : page.toggleSheet(page.sheet || "menu"),
            [Qt.Key_Question]: () => page.toggleSheet("help"),
            [Qt.Key_F1]: () => page.toggleSheet("help")
        };
        const looking = {
            [Qt.Key_0]: () => duel.resetView(),
            [Qt.Key_V]: () => duel.tilted = !duel.tilted,
            [Qt.Key_H]: () => page.bare = !page.bare,
            [Qt.Key_W]: () => duel.toggleReview()
        };
        const inPlay = {
            [Qt.Key_Left]: () => duel.nudge(1, 0, fine),
            [Qt.Key_Right]: () => duel.nudge(-1, 0, fine),
            [Qt.Key_Up]: () => duel.nudge(0, 1, fine),
            [Qt.Key_Down]: () => duel.nudge(0, -1, fine),
            [Qt.Key_F]: () => duel.toggleArmed(),
            [Qt.Key_Return]: () => page.proceed(),
            [Qt.Key_Enter]: () => page.proceed(),
            [Qt.Key_S]: () => duel.skip()
        };
        const inReview = {
            [Qt.Key_Left]: () => review.step(fine ? -1 : -4),
            [Qt.Key_Right]: () => review.step(fine ? 1 : 4),
            [Qt.Key_Up]: () => review.pick(review.picked - 1),
            [Qt.Key_Down]: () => review.pick(review.picked + 1),
            [Qt.Key_PageUp]: () => review.showTurn(review.turn - 1),
            [Qt.Key_PageDown]: () => review.showTurn(review.turn + 1),
            [Qt.Key_Space]: () => review.playing = !review.playing
        };
        const action = anyTime[key] ?? (page.sheet === "" ? looking[key] ?? (review.open ? inReview : inPlay)[key] : undefined);
        if (action)
            action();
        return action !== undefined;
    }

    objectName: "arenaPage"
    focus: visible
    onVisibleChanged: {
        bare = false;
        if (visible)
            forceActiveFocus();
    }
    onSettledAtEndChanged: {
        if (settledAtEnd)
            sheet = "menu";
    }
    onLobbyProblemChanged: {
        if (lobbyProblem !== "")
            sheet = "friends";
    }
    Keys.onPressed: event => event.accepted = handleKey(event.key, event.modifiers & Qt.ShiftModifier)

    Connections {
        function onBegan(): void {
            page.sheet = "";
        }

        target: Duels
    }

    Binding {
        target: page.duel
        property: "viewSize"
        value: Qt.size(arena.width, arena.height)
    }

    Binding {
        target: page.duel
        property: "unit"
        value: Theme.unit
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

        y: briefing.visible ? briefing.height : 0
        width: parent.width - (hits.visible ? hits.width : 0)
        height: parent.height - y - (page.bare ? 0 : bar.height)
        game: page.duel
        bare: page.bare
    }

    Briefing {
        id: briefing

        width: parent.width
        visible: !page.bare && (Duels.training || (Duels.newcomer && page.review.turns === 0 && !Duels.lobby.inRoom))
    }

    HandOver {
        anchors.centerIn: arena
        visible: page.duel.nextPilot !== ""
    }

    HitsPanel {
        id: hits

        x: arena.width
        y: arena.y
        width: Math.min(Theme.px(320), parent.width / 2)
        height: arena.height
        visible: page.review.open && !page.bare
        review: page.review
    }

    OrderBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: !page.bare
        game: page.duel
        onMenuWanted: page.sheet = "menu"
        onHelpWanted: page.sheet = "help"
    }

    MatchSheet {
        anchors.fill: parent
        visible: page.sheet === "menu"
        game: page.duel
        onWanted: name => page.sheet = name
        onDismissed: page.sheet = ""
    }

    FriendsSheet {
        anchors.fill: parent
        visible: page.sheet === "friends"
        onReplaysWanted: page.sheet = "replays"
        onDismissed: {
            if (!Duels.lobby.inRoom || Duels.lobby.playing)
                page.sheet = "";
        }
    }

    ReplaysSheet {
        anchors.fill: parent
        visible: page.sheet === "replays"
        onHosted: page.sheet = "friends"
        onDismissed: page.sheet = ""
    }

    HelpSheet {
        anchors.fill: parent
        visible: page.sheet === "help"
        onDismissed: page.sheet = ""
    }
}
