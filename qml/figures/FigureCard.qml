pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// Any figure: its views, what they read, and its controls.
Rectangle {
    id: card

    required property FigureModel figure
    // The height of the page. The views shrink so that the whole card fits in it.
    property real room: 0
    property bool inSight: true

    readonly property int inset: Theme.px(16)
    readonly property real inner: width - 2 * inset

    objectName: "figure/" + figure.figureId
    implicitHeight: column.height + 2 * inset
    radius: Theme.px(14)
    color: Theme.card
    Accessible.role: Accessible.Graphic
    Accessible.name: figure.title
    Accessible.description: figure.description

    FrameAnimation {
        running: card.figure.playing && card.inSight
        onTriggered: card.figure.advance(Math.min(frameTime, 0.25))
    }

    Column {
        id: column

        x: card.inset
        y: card.inset
        width: card.inner
        spacing: Theme.px(10)

        Item {
            width: parent.width
            height: Theme.px(28)

            Words {
                height: parent.height
                text: card.figure.title
                size: 17
                font.weight: Font.DemiBold
            }

            Row {
                anchors.right: parent.right
                spacing: Theme.px(14)

                Words {
                    height: reset.height
                    text: card.figure.hint
                    color: Theme.accent
                }

                Pill {
                    objectName: "toLab"
                    height: reset.height
                    visible: card.figure.isScene
                    text: qsTr("Open in the lab")
                    onClicked: Opener.openInLab(card.figure)
                }

                Pill {
                    id: reset

                    objectName: "reset"
                    height: Theme.px(28)
                    text: qsTr("Reset")
                    enabled: card.figure.touched
                    onClicked: card.figure.reset()
                }
            }
        }

        Row {
            id: views

            height: Math.round(Math.max(Theme.px(280), Math.min(Theme.px(480), card.room - controls.height - Theme.px(206))))
            spacing: Theme.px(8)

            Repeater {
                id: panels

                model: card.figure.panels

                Panel {
                    required property real share

                    width: Math.round(share * (card.inner - (panels.count - 1) * views.spacing))
                    height: views.height
                    inSight: card.inSight
                }
            }
        }

        Row {
            spacing: Theme.px(30)

            Repeater {
                model: card.figure.readouts

                Readout {}
            }
        }

        Words {
            width: parent.width
            height: Theme.px(24)
            text: card.figure.description
            size: 17
            font.family: Theme.serif
            font.italic: true
            color: Theme.prose
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(14)
            elide: Text.ElideRight
        }

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.rule
        }

        FigureControls {
            id: controls

            width: parent.width
            figure: card.figure
        }
    }
}
