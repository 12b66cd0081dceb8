pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fanlight.Book
import Fanlight.Kit

// A chapter's text, and the stage that it speaks of: beside it or, on a narrow screen, above it.
FocusScope {
    id: page

    required property Services services
    required property Book book
    required property int number
    readonly property real furthest: Math.max(1, scroller.contentHeight - scroller.height)
    // Until the reader scrolls, the page holds their old place as its layout settles.
    property bool restoring: true
    readonly property bool wide: width > 1.1 * height
    // The stage shows the step of whatever text is this far down the window.
    readonly property real readingLine: 0.36 * scroller.height
    property int stepRead: -1
    // Where the reader has scrolled to, if the text has not been made that far yet.
    property real unreached: -1
    // On a narrow screen, the figure may take the text's room as well.
    property bool enlarged: false
    readonly property int pinnedHeight: Math.round((Theme.tiny ? 0.66 : 0.56) * height)
    readonly property alias model: chapter
    readonly property string nextPage: book.pageAfter(number)

    function scrollTo(position: real): void {
        page.restoring = false;
        page.unreached = !chapter.complete && position > page.furthest ? position : -1;
        page.book.want(0, -1);
        scroller.contentY = Math.round(Math.max(0, Math.min(page.furthest, position)));
        page.book.keepScroll(page.number, scroller.contentY / page.furthest);
        page.followText();
    }

    // Tab goes on from the text that is in sight, and not from where the keyboard was left.
    function bringKeyboard(): void {
        const focused = Window.activeFocusItem;
        if (!page.activeFocus || focused instanceof TextInput || focused instanceof TextEdit || (focused !== page && (!page.isInText(focused) || page.isInSight(focused))))
            return;
        for (let index = 0; index < blocks.count; ++index) {
            const block = blocks.itemAt(index) as ChapterBlock;
            if (block?.shown && column.y + block.y >= scroller.contentY)
                return block.forceActiveFocus();
        }
    }

    function isInSight(item: Item): bool {
        const top = item.mapToItem(scroller, 0, 0).y;
        return top >= 0 && top + item.height <= scroller.height;
    }

    // Only when the line crosses into another step, since a click on some words may have staged theirs.
    function followText(): void {
        let step = 0;
        for (let index = 0; index < blocks.count && scroller.contentY > 0; ++index) {
            const block = blocks.itemAt(index) as ChapterBlock;
            if (block?.shown && column.y + block.y <= scroller.contentY + page.readingLine)
                step = block.step;
        }
        if (step !== page.stepRead && !(page.restoring && chapter.resumed))
            chapter.stage(step);
        page.stepRead = step;
    }

    function scrollBy(distance: real): void {
        page.scrollTo(scroller.contentY + distance);
        page.bringKeyboard();
    }

    function isInText(item: Item): bool {
        return item === column || (item !== null && page.isInText(item.parent));
    }

    function reveal(item: Item): void {
        if (!page.isInText(item))
            return;
        page.restoring = false;
        const top = item.mapToItem(column, 0, 0).y + column.y;
        const margin = Theme.px(60);
        if (!page.isInSight(item) && !(item instanceof ChapterBlock))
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
        if (unreached >= 0) {
            scrollTo(unreached);
        } else if (restoring && chapter.wantedBlock < 0) {
            scroller.contentY = Math.round(page.book.scrollIn(number) * furthest);
            settling.restart();
        }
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

        services: page.services
        book: page.book
        number: page.number
        onCompleted: settling.restart()
    }

    Timer {
        id: settling

        interval: 1
        onTriggered: {
            if (chapter.wantedBlock < 0 && chapter.complete)
                page.followText();
        }
    }

    // Flickable's own wheel handling is slow and springy under a mouse.
    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => page.scrollBy(-(event.pixelDelta.y || event.angleDelta.y * Theme.unit))
    }

    TouchScroll {
        enabled: scroller.visible
        onScrolled: distance => page.scrollBy(distance)
    }

    // It comes first, so that Tab reaches it from anywhere in the text.
    ScrollColumn {
        id: stage

        readonly property int margin: Theme.px(page.wide && page.height >= Theme.px(600) ? 14 : 5)

        objectName: "stage"
        // Under a clip of its own, text that changes makes Qt sort out only this part of the window.
        clip: true
        anchors.right: parent.right
        anchors.rightMargin: margin
        y: margin
        width: page.width - (page.wide ? scroller.width + margin : 2 * margin)
        height: page.wide || page.enlarged ? page.height - 2 * margin : page.pinnedHeight

        LoadFor {
            subject: chapter.figure

            FigureCard {
                required property FigureModel modelData

                width: stage.innerWidth
                room: stage.height
                figure: modelData
                services: page.services
                canEnlarge: !page.wide
                enlarged: page.enlarged
                onEnlargeToggled: page.enlarged = !page.enlarged
            }
        }
    }

    Flickable {
        id: scroller

        objectName: "scroller"
        anchors.left: parent.left
        y: page.wide ? 0 : page.pinnedHeight + 2 * stage.margin
        visible: page.wide || !page.enlarged
        width: page.wide ? Math.round(Math.min(Theme.measure + Theme.px(60), Math.max(0.41 * page.width, Math.min(Theme.px(340), page.width / 2)))) : page.width
        height: page.height - y
        contentHeight: column.height + Theme.px(100)
        interactive: false
        // Qt then looks inside for neither the pointer nor changes, while the figure is dragged.
        clip: true

        Column {
            id: column

            readonly property bool cramped: scroller.width < Theme.px(460)

            // It would rush past on the way to the reader's place.
            opacity: chapter.complete || (chapter.wantedBlock >= 0 ? blocks.count > chapter.wantedBlock + 8 : !page.restoring || scroller.contentY === 0) ? 1 : 0
            x: Math.round((scroller.width - width) / 2)
            y: Theme.px(cramped ? 14 : 36)
            width: Math.min(Theme.measure, scroller.width - Theme.px(Theme.tiny ? 20 : cramped ? 36 : 68))

            Column {
                width: parent.width
                spacing: Theme.px(6)
                bottomPadding: Theme.px(column.cramped ? 14 : 24)

                Heading {
                    text: page.services.chapterName(page.number).toUpperCase()
                    color: Theme.accent
                    font.letterSpacing: Theme.px(2)
                }

                Title {
                    width: parent.width
                    text: chapter.title
                    size: column.cramped ? 28 : 38
                    font.weight: Font.Light
                    wrapMode: Text.Wrap
                }

                Label {
                    width: parent.width
                    wrapMode: Text.Wrap
                    text: chapter.summary
                    size: column.cramped ? 19 : 21
                    font.family: Theme.serif
                    font.italic: !Preferences.sansSerif
                }

                Choice {
                    objectName: "age"
                    visible: chapter.aged
                    label: page.book.ageIndex < 0 ? qsTr("How old are you?") : qsTr("Your age")
                    options: Array.from(page.book.ages)
                    current: page.book.ageIndex
                    room: parent.width
                    size: 13
                    onChosen: index => page.book.ageIndex = index
                }

                Paragraph {
                    objectName: "caution"
                    width: parent.width
                    visible: text !== ""
                    text: chapter.caution
                    color: Theme.muted
                }
            }

            ScopedRepeater {
                id: blocks

                model: chapter.blocks

                ChapterBlock {
                    // Until the reader scrolls, a wanted block is held near the reading line as the layout settles.
                    readonly property real wantedAt: index === chapter.wantedBlock ? Math.max(0, Math.min(page.furthest, index === 0 ? 0 : Math.round(column.y + y - page.readingLine / 2))) : -1

                    width: column.width
                    chapter: page.model
                    inSight: y < scroller.contentY + scroller.height && y + height + column.y > scroller.contentY
                    onWantedAtChanged: {
                        if (wantedAt >= 0)
                            scroller.contentY = wantedAt;
                    }
                    onStageWanted: stage.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
                    onFoldToggled: {
                        page.restoring = false;
                        chapter.toggleFold(index);
                    }
                }
            }

            TextButton {
                readonly property int ended: page.book.practice.bookEndingAt(page.number)

                objectName: "test"
                visible: chapter.complete && ended > 0
                anchors.horizontalCenter: parent.horizontalCenter
                room: parent.width
                symbol: "ui-checks-grid"
                text: qsTr("Take the test on this book")
                size: 15
                onClicked: chapter.practise(String(ended))
            }

            Item {
                width: parent.width
                height: Theme.px(70)

                PrimaryButton {
                    objectName: "next"
                    visible: chapter.complete
                    anchors.bottom: parent.bottom
                    anchors.horizontalCenter: parent.horizontalCenter
                    room: parent.width
                    text: page.nextPage === "arena" ? qsTr("Enter the arena  →") : page.nextPage === "lab" ? qsTr("Open the lab  →") : qsTr("Next: %1  →").arg(page.book.titleOf(Number(page.nextPage)))
                    size: 17
                    onClicked: page.services.pageWanted(page.nextPage)
                }
            }
        }
    }

    // An answer or a fold changes the text's length, and must not send the page to its old share of that.
    Item {
        anchors.fill: scroller

        PointHandler {
            onActiveChanged: page.restoring = false
        }
    }

    T.ScrollBar {
        id: scrollBar

        anchors.right: scroller.right
        y: scroller.y
        visible: scroller.visible
        width: Theme.px(14)
        height: scroller.height
        padding: Theme.px(4)
        hoverEnabled: true
        Accessible.name: qsTr("Scroll")
        size: scroller.visibleArea.heightRatio
        position: scroller.visibleArea.yPosition
        onPositionChanged: {
            if (pressed)
                page.scrollBy(position * scroller.contentHeight - scroller.contentY);
        }

        contentItem: Rectangle {
            radius: width / 2
            color: scrollBar.hovered ? Theme.muted : Theme.hovered
        }
    }
}
