import QtQuick
import Fanlight.Kit

// Any figure: its views, its equation, what they read, and its controls.
Surround {
    id: card

    required property FigureModel figure
    // The views take whatever the rest leaves of this height.
    property real room: 0
    // A slide leaves the title and the buttons to its owner.
    property bool slide: false
    // What its buttons ask. A slide has no buttons, and needs none.
    property Services services: null
    property bool controlled: true
    property alias canEnlarge: header.canEnlarge
    property alias enlarged: header.enlarged

    // A wide slide has its numbers and controls at the side, so that the picture keeps its height.
    readonly property bool beside: slide && width > Theme.px(760) && width > 1.7 * room
    readonly property bool dense: !beside && room < Theme.px(600)
    readonly property int inset: Theme.px(Theme.compact ? 6 : slide || dense ? 10 : 16)
    readonly property int gap: Theme.px(dense ? 4 : 8)
    readonly property real inner: width - 2 * inset
    readonly property real spare: room - views.y - inset - law.height - (beside ? 0 : details.implicitHeight + gap)

    // Where all else would crowd the picture out, the picture stays and the rest scrolls under it.
    readonly property real leastHeight: Math.max(Theme.px(100), Math.min(Theme.px(240), 0.46 * room, spare + details.implicitHeight - Theme.px(64)))

    signal enlargeToggled

    objectName: "figure/" + figure.figureId
    implicitHeight: (beside ? law.y + law.height : details.y + details.height) + inset
    hole: views
    Accessible.role: Accessible.Graphic
    Accessible.name: figure.title
    Accessible.description: figure.description

    FrameAnimation {
        running: card.figure.moving
        onTriggered: {
            if (Preferences.reducedMotion)
                card.figure.arrive();
            card.figure.advance(Math.min(frameTime, 0.25));
        }
    }

    FigureHeader {
        id: header

        x: card.inset
        y: card.inset - card.gap / 2
        width: card.inner
        visible: !card.slide
        figure: card.figure
        services: card.services
        onEnlargeToggled: card.enlargeToggled()
    }

    FigureViews {
        id: views

        anchors.left: parent.left
        anchors.leftMargin: card.inset
        y: card.slide ? card.inset : header.y + header.height + card.gap
        width: card.inner - (card.beside ? details.width + card.inset : 0)
        height: Math.floor(Math.max(card.leastHeight, card.spare))
        figure: card.figure
    }

    Item {
        id: law

        x: views.x
        y: views.y + views.height
        width: views.width
        height: equation.visible ? equation.height + card.gap : 0

        EquationView {
            id: equation

            objectName: "equation"
            y: card.gap
            width: parent.width
            visible: card.figure.showsEquation
            figure: visible ? card.figure : null
            unit: Theme.unit * (card.dense || card.slide ? 0.7 : 0.86)
            Accessible.role: Accessible.Equation
            Accessible.name: spoken
        }
    }

    ScrollColumn {
        id: details

        anchors.right: parent.right
        anchors.rightMargin: card.inset
        y: card.beside ? card.inset : law.y + law.height + card.gap
        width: card.beside ? Theme.px(260) : card.inner
        height: card.beside ? views.height + law.height : Math.min(implicitHeight, Math.max(Theme.px(64), card.room - y - card.inset))
        spacing: card.gap

        FigureControls {
            width: details.innerWidth
            visible: card.controlled
            figure: card.figure
        }

        FigureReadings {
            width: details.innerWidth
            figure: card.figure
            dense: card.dense
        }

        ToolButton {
            objectName: "whole"
            visible: card.slide && card.controlled && card.figure.hasMore
            text: qsTr("All controls")
            quiet: true
            selected: card.figure.whole
            onClicked: card.figure.whole = !card.figure.whole
        }
    }
}
