pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// The bench itself: its light, its parts, and what the pointer reads.
Rectangle {
    id: pane

    required property Bench bench
    property Inspector inspector: null
    property Gauges gauges: null
    // Whether it has its own buttons, over one corner of the bench.
    property bool zoomable: true
    property bool solid: false
    // It runs from 0 for the flat diagram to 1 for the view in three dimensions.
    property real glide: solid && !waves.on ? 1 : 0
    // Over this much of the glide, the one fades into the other.
    readonly property real fade: 0.3
    readonly property alias view: view
    readonly property WaveTank waves: bench.waves

    color: Preferences.graphicsProblem !== "" || waves.on ? Theme.well : "transparent"
    onGlideChanged: {
        if (glide === 0)
            view.forceActiveFocus();
    }

    Behavior on glide {
        NumberAnimation {
            duration: Preferences.reducedMotion ? 0 : 1100
            easing.type: Easing.InOutQuad
        }
    }

    LightPane {
        id: light

        objectName: "benchLight"
        anchors.fill: parent
        visible: !pane.bench.inked && !pane.waves.on && pane.glide < pane.fade
        source: pane.bench
        slowestRate: 24
    }

    Binding {
        target: pane.bench
        property: "glowIsSlow"
        value: light.blurs
    }

    Binding {
        target: pane.bench
        property: "reducedMotion"
        value: Preferences.reducedMotion
    }

    LoadWhen {
        holds: pane.waves.on

        WaveSurface {
            objectName: "benchWaves"
            width: pane.width
            height: pane.height
            bench: pane.bench
        }
    }

    BenchView {
        id: view

        objectName: "bench"
        anchors.fill: parent
        visible: pane.glide < pane.fade
        focus: true
        unit: Theme.unit
        bench: pane.bench
        gauges: pane.gauges
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Optical bench. N picks a part, the arrow keys move it, and Q and E turn it.")
        Accessible.description: (pane.inspector?.title ?? "") + ". " + (pane.gauges?.description ?? "")
        onCornerPicked: corner => pane.inspector?.pickCorner(corner)

        FocusFrame {
            border.color: Theme.outline
            border.width: 1
        }

        PinchZoom {
            onZoomed: (centre, factor) => pane.bench.zoomAt(centre, factor)
        }
    }

    LoadWhen {
        holds: pane.glide > 0

        OrbitView {
            objectName: "bench/orbit"
            width: pane.width
            height: pane.height
            unit: Theme.unit
            bench: pane.bench
            opacity: Math.min(1, pane.glide / pane.fade)
            glide: Math.max(0, (pane.glide - pane.fade) / (1 - pane.fade))
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("The bench in three dimensions. The arrow keys go round it.")
            Component.onCompleted: forceActiveFocus()

            PinchZoom {
                onZoomed: (centre, factor) => pane.bench.zoom(factor)
            }

            Paragraph {
                x: Theme.px(12)
                y: parent.height - height - Theme.px(10)
                width: parent.width - Theme.px(pane.zoomable ? 150 : 24)
                text: qsTr("Drag to go round the bench. To change a part, choose it in the list, or go back to Rays.")
                color: "white"
                style: Text.Outline
                styleColor: "black"
            }
        }
    }

    Paragraph {
        anchors.centerIn: parent
        visible: pane.bench.empty && !pane.waves.on
        text: qsTr("Add a light, and then something for it to meet. For a ray diagram, take a candle and a lens or a mirror.")
        width: parent.width - Theme.px(40)
        size: 17
        color: pane.bench.inked ? Theme.muted : "lightgray"
        horizontalAlignment: Text.AlignHCenter
    }

    LoadWhen {
        holds: !pane.bench.sliders.empty

        ParameterCard {
            x: Theme.px(10)
            y: Theme.px(10)
            sliders: pane.bench.sliders
            room: pane.height * 0.6
        }
    }

    LoadWhen {
        holds: pane.waves.problem !== ""

        WaveProblem {
            x: (pane.width - width) / 2
            y: Theme.px(16)
            width: Math.min(pane.width - Theme.px(32), Theme.px(460))
            waves: pane.waves
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(8)
        visible: pane.zoomable
        spacing: Theme.px(3)

        TextButton {
            objectName: "bench/several"
            visible: pane.inspector !== null && (Abilities.touchScreen || view.touched)
            text: qsTr("Select several")
            symbol: "ui-checks-grid"
            labelled: false
            selected: view.selectsSeveral
            onClicked: view.selectsSeveral = !view.selectsSeveral
        }

        TextButton {
            text: qsTr("Zoom out")
            symbol: "dash-lg"
            labelled: false
            onClicked: pane.bench.zoom(0.8)
        }

        TextButton {
            text: qsTr("Zoom in")
            symbol: "plus-lg"
            labelled: false
            onClicked: pane.bench.zoom(1.25)
        }

        TextButton {
            objectName: "bench/showAll"
            text: qsTr("Show all")
            symbol: "aspect-ratio"
            labelled: false
            onClicked: pane.bench.showAll()
        }
    }

    Rectangle {
        objectName: "probe"
        x: view.pointer.x + Theme.px(18) + width > pane.width ? view.pointer.x - Theme.px(18) - width : view.pointer.x + Theme.px(18)
        y: Math.min(view.pointer.y + Theme.px(18), pane.height - height)
        width: lines.width
        height: lines.height
        visible: view.probed.length > 0
        radius: Theme.px(8)
        color: Qt.alpha(Theme.card, 0.94)
        border.color: Theme.rule

        Grid {
            id: lines

            padding: Theme.px(10)
            columns: 2
            columnSpacing: Theme.px(14)
            rowSpacing: Theme.px(2)

            ScopedRepeater {
                model: view.probed.length

                PlainText {
                    required property int index

                    text: view.probed[index] ?? ""
                    color: index % 2 === 0 ? Theme.muted : Theme.text
                }
            }
        }
    }
}
