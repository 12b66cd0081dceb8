import QtQuick
import Fanlight
import Fanlight.Models

FocusScope {
    id: page

    property bool bare: false
    // "menu", "help", or nothing. The match waits while one is open.
    property string sheet: ""
    readonly property bool settledAtEnd: duel.finished && !duel.moving

    function toggleSheet(name: string): void {
        page.sheet = page.sheet === name ? "" : name;
    }

    function handleKey(key: int, fine: bool): bool {
        const anyTime = {
            [Qt.Key_P]: () => page.toggleSheet("menu"),
            [Qt.Key_Escape]: () => page.toggleSheet(page.sheet || "menu"),
            [Qt.Key_Question]: () => page.toggleSheet("help"),
            [Qt.Key_F1]: () => page.toggleSheet("help")
        };
        const commit = () => duel.finished ? page.toggleSheet("menu") : duel.commit();
        const inPlay = {
            [Qt.Key_Left]: () => duel.nudge(1, 0, fine),
            [Qt.Key_Right]: () => duel.nudge(-1, 0, fine),
            [Qt.Key_Up]: () => duel.nudge(0, 1, fine),
            [Qt.Key_Down]: () => duel.nudge(0, -1, fine),
            [Qt.Key_F]: () => duel.toggleArmed(),
            [Qt.Key_Return]: commit,
            [Qt.Key_Enter]: commit,
            [Qt.Key_S]: () => duel.skip(),
            [Qt.Key_0]: () => duel.resetView(),
            [Qt.Key_V]: () => duel.tilted = !duel.tilted,
            [Qt.Key_H]: () => page.bare = !page.bare
        };
        const action = anyTime[key] ?? (page.sheet === "" ? inPlay[key] : undefined);
        if (action)
            action();
        return action !== undefined;
    }

    objectName: "arenaPage"
    focus: visible
    Component.onCompleted: duel.start(Shell.opponents, Shell.skill)
    onVisibleChanged: {
        bare = false;
        if (visible)
            forceActiveFocus();
    }
    onSettledAtEndChanged: {
        if (settledAtEnd)
            sheet = "menu";
    }
    Keys.onPressed: event => event.accepted = handleKey(event.key, event.modifiers & Qt.ShiftModifier)

    DuelGame {
        id: duel

        objectName: "duel"
        viewSize: Qt.size(arena.width, arena.height)
        unit: Theme.unit
    }

    FrameAnimation {
        running: duel.moving && page.visible && page.sheet === ""
        onTriggered: duel.advance(frameTime)
    }

    ArenaView {
        id: arena

        width: parent.width
        height: parent.height - (page.bare ? 0 : bar.height)
        game: duel
        bare: page.bare
    }

    OrderBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: !page.bare
        game: duel
        onMenuWanted: page.sheet = "menu"
        onHelpWanted: page.sheet = "help"
    }

    MatchSheet {
        anchors.fill: parent
        visible: page.sheet === "menu"
        game: duel
        onDismissed: page.sheet = ""
    }

    HelpSheet {
        anchors.fill: parent
        visible: page.sheet === "help"
        onDismissed: page.sheet = ""
    }
}
