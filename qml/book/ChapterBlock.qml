pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Book
import Fanlight.Kit

// One paragraph, heading, image, figure, equation, excerpt or fold of a chapter.
Item {
    id: block

    required property Services services
    required property Book book
    required property int index
    required property string kind
    required property string content
    required property string caption
    required property list<string> pages
    required property FigureModel figure
    required property QuestionModel question
    required property bool shown
    required property bool open
    required property bool folded
    property real viewHeight: 0
    property bool inSight: false

    readonly property bool withheld: (kind === "text" || kind === "image") && question !== null && !question.answered && !open
    readonly property int margins: Theme.px(!Theme.compact ? 48 : kind === "figure" || kind === "question" ? 12 : 32)
    readonly property int above: Theme.px(({ "heading": 26, "figure": 14, "question": 4 })[kind] ?? 0)
    readonly property int below: Theme.px(({ "heading": 10, "figure": 34, "question": 24 })[kind] ?? 18)

    signal foldToggled

    activeFocusOnTab: activeFocus
    visible: shown
    height: above + holder.height + below

    Rectangle {
        x: holder.x - Theme.px(Theme.compact ? 10 : 18)
        width: Theme.px(2)
        height: parent.height
        visible: block.folded
        color: Theme.rule
    }

    Column {
        id: holder

        x: Math.round((block.width - width) / 2)
        y: block.above
        width: Math.min(block.width - block.margins, block.kind === "figure" ? Theme.px(1180) : Theme.measure)

        LoadWhen {
            holds: block.withheld

            TextButton {
                objectName: "skip/" + block.question.questionId
                text: qsTr("+  Read on without predicting")
                size: 15
                quiet: true
                onClicked: {
                    // This button is about to go, and Tab should carry on from here.
                    block.forceActiveFocus();
                    block.foldToggled();
                }
            }
        }

        LoadWhen {
            holds: block.kind === "text" && !block.withheld

            PlainText {
                id: prose

                width: holder.width
                text: block.content
                textFormat: Text.RichText
                Accessible.name: block.caption
                size: block.folded || Theme.compact ? 19 : 21
                color: Theme.prose
                font.family: Theme.serif
                lineHeightMode: Text.FixedHeight
                lineHeight: Theme.px(block.folded || Theme.compact ? 28 : 31)
                wrapMode: Text.Wrap
                onLinkActivated: page => block.services.pageWanted(page)

                HoverHandler {
                    enabled: block.pages.length > 0
                    cursorShape: prose.hoveredLink ? Qt.PointingHandCursor : Qt.ArrowCursor
                }

                // Text's own links cannot be reached by Tab.
                ScopedRepeater {
                    model: block.pages.length

                    FocusFrame {
                        required property int index

                        objectName: "link/" + block.pages[index]
                        visible: true
                        opacity: activeFocus ? 1 : 0
                        activeFocusOnTab: true
                        Accessible.role: Accessible.Link
                        Accessible.name: qsTr("Open page %1").arg(block.pages[index])
                        Keys.onReturnPressed: prose.linkActivated(block.pages[index])
                    }
                }
            }
        }

        LoadWhen {
            holds: block.kind === "image" && !block.withheld

            Image {
                width: holder.width
                source: block.content
                sourceSize.width: holder.width
                fillMode: Image.PreserveAspectFit
                Accessible.role: Accessible.Graphic
                Accessible.name: block.caption
            }
        }

        LoadWhen {
            holds: block.kind === "heading"

            PlainText {
                width: holder.width
                wrapMode: Text.Wrap
                Accessible.role: Accessible.Heading
                text: block.content
                size: 25
                font.family: Theme.display
                font.weight: Font.Medium
            }
        }

        LoadWhen {
            holds: block.kind === "figure"

            FigureCard {
                width: holder.width
                figure: block.figure
                room: block.viewHeight
                inSight: block.inSight
                services: block.services
                onInSightChanged: {
                    if (inSight)
                        block.book.figureInSight = figure.figureId;
                }
            }
        }

        LoadWhen {
            holds: block.kind === "question"

            QuestionCard {
                // It opens out to make room for its figure.
                x: Math.round((holder.width - width) / 2)
                width: block.question.answered ? Math.min(block.width - block.margins, Theme.px(940)) : holder.width
                question: block.question
                inSight: block.inSight
            }
        }

        LoadWhen {
            holds: block.kind === "equation"

            EquationView {
                width: holder.width
                figure: block.figure
                unit: Theme.unit
                Accessible.role: Accessible.Equation
                Accessible.name: spoken
            }
        }

        LoadWhen {
            holds: block.kind === "code" && block.shown

            Excerpt {
                width: Math.min(holder.width + Theme.px(170), block.width - holder.x - Theme.px(20))
                code: block.content
                path: block.caption
            }
        }

        LoadWhen {
            holds: block.kind === "fold"

            TextButton {
                objectName: "fold"
                text: (block.open ? "−  " : "+  ") + block.content
                room: holder.width
                size: 15
                onClicked: block.foldToggled()
            }
        }
    }
}
