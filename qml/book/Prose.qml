pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// A paragraph whose words act: links, terms to point at, and numbers to drag.
Paragraph {
    id: prose

    required property Chapter chapter
    required property int step
    required property list<string> links
    required property list<string> linkWords

    // The parameter that a link drags, if it does.
    function draggedBy(link: string): string {
        return link.startsWith("drag:") ? link.slice(5) : "";
    }

    textFormat: Text.RichText
    font.family: Theme.serif
    lineHeightMode: Text.FixedHeight
    lineHeight: Theme.px(1.5 * size)

    MouseArea {
        property string under: ""
        property string held: ""
        property real startX: 0
        property real startPosition: 0
        readonly property string dragged: prose.draggedBy(held)

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: dragged !== ""
        cursorShape: prose.draggedBy(under) ? Qt.SizeHorCursor : under === "" ? Qt.ArrowCursor : under.startsWith("role:") ? Qt.WhatsThisCursor : Qt.PointingHandCursor
        onUnderChanged: prose.chapter.pointAt(prose.step, under)
        onEntered: under = prose.linkAt(mouseX, mouseY)
        onExited: under = ""
        onPressed: mouse => {
            held = prose.linkAt(mouse.x, mouse.y);
            if (dragged === "")
                return;
            prose.chapter.follow(prose.step, held);
            startX = mouse.x;
            startPosition = prose.chapter.figure.positionOf(dragged);
        }
        onPositionChanged: mouse => {
            if (!pressed)
                under = prose.linkAt(mouse.x, mouse.y);
            else if (dragged !== "")
                prose.chapter.figure.slide(dragged, Math.max(0, Math.min(1, startPosition + (mouse.x - startX) / Theme.px(300))));
        }
        // A click on plain words brings on the picture that they speak of.
        onClicked: held === "" ? prose.chapter.stage(prose.step) : prose.chapter.follow(prose.step, held)
    }

    // Text's own links cannot be reached by Tab.
    ScopedRepeater {
        model: prose.links.length

        FocusFrame {
            id: stop

            required property int index
            readonly property string link: prose.links[index] ?? ""
            readonly property string dragged: prose.draggedBy(link)

            function nudge(steps: int): void {
                if (stop.dragged === "")
                    return;
                prose.chapter.follow(prose.step, stop.link);
                prose.chapter.figure.step(stop.dragged, steps);
            }

            objectName: "link/" + link
            anchors.margins: -Theme.px(6)
            visible: true
            opacity: activeFocus ? 1 : 0
            activeFocusOnTab: true
            Accessible.role: dragged ? Accessible.Slider : Accessible.Link
            Accessible.name: (dragged ? qsTr("Arrow keys: %1") : qsTr("Enter: %1")).arg(prose.linkWords[index] ?? "")
            Keys.onReturnPressed: prose.chapter.follow(prose.step, link)
            Keys.onEnterPressed: prose.chapter.follow(prose.step, link)
            Keys.onLeftPressed: event => nudge(event.modifiers & Qt.ShiftModifier ? -10 : -1)
            Keys.onRightPressed: event => nudge(event.modifiers & Qt.ShiftModifier ? 10 : 1)

            LoadWhen {
                holds: stop.activeFocus

                PlainText {
                    anchors.right: stop.right
                    anchors.top: stop.bottom
                    text: stop.Accessible.name
                    size: 12
                    color: Theme.accent
                }
            }
        }
    }
}
