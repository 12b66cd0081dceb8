pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fanlight.Book
import Fanlight.Kit

FocusScope {
    id: page

    required property Services services
    required property Book book
    required property int number
    readonly property real furthest: Math.max(1, scroller.contentHeight - scroller.height)
    // Until the reader scrolls, the page holds their old place as its layout settles.
    property bool restoring: true

    signal finished

    function scrollTo(position: real): void {
        page.restoring = false;
        page.book.wantedFigure = "";
        scroller.contentY = Math.round(Math.max(0, Math.min(page.furthest, position)));
        page.book.keepPlace(page.number, scroller.contentY / page.furthest);
    }

    function scrollBy(distance: real): void {
        page.scrollTo(scroller.contentY + distance);
    }

    function reveal(item: Item): void {
        const top = item.mapToItem(column, 0, 0).y + column.y;
        const margin = Theme.px(60);
        if (top < scroller.contentY || top + item.height > scroller.contentY + scroller.height)
            page.scrollTo(top + item.height + margin - scroller.height);
    }

    objectName: "chapterPage"
    Component.onCompleted: forceActiveFocus()
    // An on-screen keyboard has taken some of the room.
    onHeightChanged: {
        if (Abilities.touchScreen && Window.activeFocusItem instanceof TextInput)
            reveal(Window.activeFocusItem);
    }
    onFurthestChanged: {
        if (restoring && page.book.wantedFigure === "")
            scroller.contentY = Math.round(page.book.placeIn(number) * furthest);
    }
    Window.onActiveFocusItemChanged: {
        const focused = Window.activeFocusItem;
        if (activeFocus && focused && focused !== page)
            reveal(focused);
    }
    Keys.onPressed: event => {
        const screenful = scroller.height * 0.85;
        const distances = {
            [Qt.Key_Down]: Theme.px(60),
            [Qt.Key_Up]: -Theme.px(60),
            [Qt.Key_PageDown]: screenful,
            [Qt.Key_Space]: screenful,
            [Qt.Key_PageUp]: -screenful,
            [Qt.Key_End]: furthest,
            [Qt.Key_Home]: -furthest
        };
        event.accepted = event.key in distances;
        if (event.accepted)
            scrollBy(distances[event.key]);
    }

    Chapter {
        id: chapter

        book: page.book
        number: page.number
    }

    // Flickable's own wheel handling is slow and springy under a mouse.
    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => page.scrollBy(-(event.pixelDelta.y || event.angleDelta.y * Theme.unit))
    }

    TouchScroll {
        onScrolled: distance => page.scrollBy(distance)
    }

    Flickable {
        id: scroller

        objectName: "scroller"
        anchors.fill: parent
        contentHeight: column.height + Theme.px(140)
        interactive: false

        Column {
            id: column

            y: Theme.px(Theme.compact ? 24 : 56)
            width: scroller.width

            Column {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(Theme.measure, page.width - Theme.px(Theme.compact ? 32 : 48))
                spacing: Theme.px(8)
                bottomPadding: Theme.px(28)

                PlainText {
                    text: qsTr("CHAPTER %L1").arg(page.number)
                    color: Theme.accent
                    font.weight: Font.DemiBold
                    font.letterSpacing: Theme.px(2)
                }

                PlainText {
                    width: parent.width
                    text: chapter.title
                    size: Theme.compact ? 34 : 44
                    font.family: Theme.display
                    font.weight: Font.Light
                    wrapMode: Text.Wrap
                }

                PlainText {
                    width: parent.width
                    wrapMode: Text.Wrap
                    text: chapter.summary
                    size: Theme.compact ? 20 : 23
                    color: Theme.muted
                    font.family: Theme.serif
                    font.italic: true
                }
            }

            ScopedRepeater {
                model: chapter.blocks

                ChapterBlock {
                    // Until the reader scrolls, a linked figure is held at the top as the layout settles.
                    readonly property real linkedAt: kind === "figure" && content === page.book.wantedFigure ? Math.min(page.furthest, column.y + y) : -1

                    width: column.width
                    viewHeight: page.height
                    inSight: y < scroller.contentY + page.height && y + height + column.y > scroller.contentY
                    services: page.services
                    book: page.book
                    onLinkedAtChanged: {
                        if (linkedAt >= 0)
                            scroller.contentY = linkedAt;
                    }
                    onFoldToggled: {
                        page.restoring = false;
                        chapter.toggleFold(index);
                    }
                }
            }

            Item {
                width: parent.width
                height: Theme.px(84)

                TextButton {
                    objectName: "next"
                    anchors.bottom: parent.bottom
                    anchors.horizontalCenter: parent.horizontalCenter
                    height: Theme.px(46)
                    text: chapter.nextTitle ? qsTr("Next: %1  →").arg(chapter.nextTitle) : qsTr("Enter the arena  →")
                    size: Theme.compact ? 14 : 17
                    primary: true
                    onClicked: page.finished()
                }
            }
        }
    }

    T.ScrollBar {
        id: scrollBar

        anchors.right: parent.right
        width: Theme.px(14)
        height: parent.height
        padding: Theme.px(4)
        hoverEnabled: true
        Accessible.name: qsTr("Scroll")
        size: scroller.visibleArea.heightRatio
        position: scroller.visibleArea.yPosition
        onPositionChanged: {
            if (pressed)
                page.scrollTo(position * scroller.contentHeight);
        }

        contentItem: Rectangle {
            radius: width / 2
            color: scrollBar.hovered ? Theme.muted : Theme.hovered
        }
    }
}
