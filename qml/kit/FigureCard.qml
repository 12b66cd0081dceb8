pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// Any figure: its views, what they read, and its controls.
Rectangle {
    id: card

    required property FigureModel figure
    // The height of the page. The views shrink so that the whole card fits in it.
    property real room: 0
    property bool inSight: true
    // A slide fills its room, and leaves the title and the buttons to its owner.
    property bool slide: false
    // What its buttons ask. A slide has no buttons, and needs none.
    property Services services: null
    property bool controlled: true

    readonly property int inset: Theme.px(slide || Theme.compact ? 10 : 16)
    readonly property real inner: width - 2 * inset
    readonly property real spare: room - 2 * inset - below.height - column.spacing - (slide ? 0 : header.height + column.spacing + Theme.px(28))

    component Tool: TextButton {
        height: Theme.px(Abilities.touchScreen ? 38 : 28)
        size: 13
        inset: 9
    }

    objectName: "figure/" + figure.figureId
    implicitHeight: column.height + 2 * inset
    radius: Theme.px(14)
    color: Theme.card
    border.color: Theme.edge
    Accessible.role: Accessible.Graphic
    Accessible.name: figure.title
    Accessible.description: figure.description

    FrameAnimation {
        running: card.figure.playing && card.inSight
        onTriggered: card.figure.advance(Math.min(frameTime, 0.25))
    }

    Stack {
        id: column

        x: card.inset
        y: card.inset
        width: card.inner
        spacing: Theme.px(8)

        Flow {
            id: header

            width: parent.width
            visible: !card.slide

            Stack {
                width: card.inner - tools.width > Theme.px(330) ? card.inner - tools.width : card.inner

                PlainText {
                    width: parent.width
                    text: card.figure.title
                    size: 17
                    font.weight: Font.DemiBold
                    wrapMode: Text.Wrap
                }

                Paragraph {
                    width: parent.width
                    text: card.figure.hint
                    color: Theme.accent
                }
            }

            Row {
                id: tools

                spacing: Theme.px(3)

                Tool {
                    objectName: "present"
                    visible: !Theme.compact
                    text: qsTr("Present")
                    quiet: true
                    onClicked: card.services.presentingWanted(card.figure.figureId)
                }

                Tool {
                    objectName: "share"
                    text: qsTr("Share…")
                    quiet: true
                    onClicked: card.services.shareWanted(card.figure.subject())
                }

                Tool {
                    objectName: "export"
                    text: qsTr("Export…")
                    quiet: true
                    onClicked: card.services.exportWanted(card.figure.subject())
                }

                Tool {
                    objectName: "toLesson"
                    visible: !Theme.compact
                    text: qsTr("Add to lesson…")
                    quiet: true
                    onClicked: card.services.slideWanted(card.figure.subject())
                }

                Tool {
                    objectName: "toLab"
                    visible: card.figure.isScene && !Theme.compact
                    text: qsTr("Open in the lab")
                    quiet: true
                    onClicked: card.services.labWanted(card.figure.subject())
                }

                Tool {
                    objectName: "reset"
                    text: qsTr("Reset")
                    enabled: card.figure.touched
                    onClicked: card.figure.reset()
                }
            }
        }

        FigureViews {
            width: parent.width
            panelHeight: Math.round(card.slide ? Math.max(Theme.px(200), card.spare) : Math.max(Theme.px(280), Math.min(Theme.px(480), card.spare)))
            figure: card.figure
            inSight: card.inSight
        }

        Stack {
            id: below

            width: parent.width
            spacing: column.spacing

            FigureReadings {
                width: parent.width
                figure: card.figure
            }

            Rectangle {
                width: parent.width
                height: 1
                visible: card.controlled
                color: Theme.rule
            }

            FigureControls {
                width: parent.width
                visible: card.controlled
                figure: card.figure
            }
        }
    }
}
