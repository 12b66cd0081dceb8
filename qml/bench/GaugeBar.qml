pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Bench
import Fanlight.Kit

// Where the light went and, if there is a detector or a graph, what it shows.
Rectangle {
    id: bar

    property Gauges gauges: null
    property WaveTank waves: null
    readonly property string detected: gauges?.detected ?? ""
    readonly property int plotCount: gauges?.plotCount ?? 0
    property bool plotsOpen: true
    property bool showsLedger: false

    implicitHeight: column.height
    color: Theme.page

    Binding {
        target: bar.gauges
        property: "showsLedger"
        value: bar.showsLedger
    }

    Stack {
        id: column

        width: bar.width

        LoadWhen {
            holds: bar.waves?.on ?? false

            WaveBar {
                width: bar.width
                waves: bar.waves
            }
        }

        Item {
            width: bar.width
            height: Theme.px(34)
            visible: bar.plotCount > 0

            PlainText {
                objectName: "detected"
                anchors.left: parent.left
                anchors.right: buttons.left
                anchors.leftMargin: Theme.px(12)
                height: parent.height
                text: bar.detected
                color: Theme.success
                elide: Text.ElideRight
            }

            Row {
                id: buttons

                anchors.right: parent.right

                QuietButton {
                    objectName: "plots/fit"
                    visible: bar.plotsOpen && (bar.gauges?.zoomed ?? false)
                    text: qsTr("Reset zoom")
                    onClicked: bar.gauges.fitPlots()
                }

                IconButton {
                    objectName: "plots/zoomOut"
                    visible: bar.plotsOpen
                    symbol: "dash-lg"
                    text: qsTr("Zoom the plot out")
                    onClicked: bar.gauges.zoomPlot(0, 0.5, 0.5, 0)
                }

                IconButton {
                    objectName: "plots/zoomIn"
                    visible: bar.plotsOpen
                    symbol: "plus-lg"
                    text: qsTr("Zoom the plot in")
                    onClicked: bar.gauges.zoomPlot(0, 2, 0.5, 0)
                }

                QuietButton {
                    text: bar.plotsOpen ? qsTr("Hide plots") : qsTr("Show plots")
                    symbol: bar.plotsOpen ? "arrows-angle-contract" : "arrows-angle-expand"
                    labelled: !Theme.compact
                    onClicked: bar.plotsOpen = !bar.plotsOpen
                }
            }
        }

        Row {
            ScopedRepeater {
                model: bar.plotsOpen ? bar.plotCount : 0

                GaugePlot {
                    id: plot

                    required property int index

                    objectName: "plot/" + index
                    width: Math.floor(bar.width / Math.max(1, bar.plotCount))
                    height: Math.min(Theme.px(180), Window.height / 4)
                    unit: Theme.unit
                    which: index
                    gauges: bar.gauges

                    MouseArea {
                        property real last: 0

                        anchors.fill: parent
                        onPressed: mouse => last = mouse.x
                        onPositionChanged: mouse => {
                            bar.gauges.zoomPlot(plot.index, 1, 0.5, plot.shareAt(last) - plot.shareAt(mouse.x));
                            last = mouse.x;
                        }
                        onWheel: wheel => bar.gauges.zoomPlot(plot.index, Math.pow(1.003, wheel.angleDelta.y), plot.shareAt(wheel.x), 0)
                        onDoubleClicked: bar.gauges.fitPlots()
                    }
                }
            }
        }

        Row {
            visible: bar.showsLedger

            ScopedRepeater {
                model: bar.gauges?.ledger

                Rectangle {
                    required property real share
                    required property color ink

                    width: share * bar.width
                    height: Theme.px(4)
                    color: ink
                }
            }

            Item {
                width: 1
                height: Theme.px(4)
            }
        }

        Flow {
            objectName: "ledger"
            visible: bar.showsLedger && !bar.waves?.on
            width: bar.width
            padding: Theme.px(8)
            leftPadding: Theme.px(12)
            spacing: Theme.px(4)

            ScopedRepeater {
                model: bar.gauges?.ledger

                PlainText {
                    required property string name
                    required property string shown
                    required property color ink

                    width: Math.max(implicitWidth, Math.floor((bar.width - Theme.px(40)) / 5))
                    text: name + " " + shown
                    size: bar.width < Theme.px(640) ? 13 : 14
                    color: ink
                }
            }
        }

        ProblemText {
            objectName: "budgetWarning"
            width: bar.width
            leftPadding: Theme.px(12)
            bottomPadding: Theme.px(8)
            text: bar.gauges?.warning ?? ""
        }
    }
}
