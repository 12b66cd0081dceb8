pragma ComponentBehavior: Bound
import QtQuick
import Fanlight
import Fanlight.Models

// A live figure, or a live bench, filling the room that it is given.
Scroller {
    id: view

    property FigureModel figure: null
    property Bench bench: null
    property Gauges gauges: null
    property bool controlled: true
    property bool concealed: false

    Shown {
        subject: view.figure

        FigureCard {
            required property FigureModel modelData

            width: view.width
            room: view.height
            slide: true
            controlled: view.controlled
            figure: modelData
        }
    }

    Shown {
        subject: view.figure ? null : view.bench

        Item {
            id: scene

            required property Bench modelData

            width: view.width
            height: view.height

            BenchPane {
                width: view.width
                anchors.top: scene.top
                anchors.bottom: readings.visible ? readings.top : scene.bottom
                bench: scene.modelData
                gauges: view.concealed ? null : view.gauges
            }

            GaugeBar {
                id: readings

                anchors.bottom: scene.bottom
                width: view.width
                visible: !view.concealed
                plotsOpen: false
                gauges: view.gauges
            }
        }
    }
}
