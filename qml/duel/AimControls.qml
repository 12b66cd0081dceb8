pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fanlight.Duel
import Fanlight.Kit

// The order in numbers, small corrections to it, and the moment of the sweep that is shown.
Fold {
    id: controls

    required property Planner planner

    key: "aim/fine"
    title: qsTr("Fine aim")
    innerSpacing: Theme.px(4)

    Paragraph {
        objectName: "aim/summary"
        width: controls.width
        text: controls.planner.summary
    }

    Row {
        spacing: Theme.px(4)

        ScopedRepeater {
            model: [1, 0.1, -0.1, -1]

            ToolButton {
                required property int index
                required property real modelData

                objectName: "aim/" + index
                width: (controls.width - Theme.px(12)) / 4
                text: (modelData > 0 ? qsTr("‹ %L1°") : qsTr("%L1° ›")).arg(Math.abs(modelData))
                autoRepeat: true
                inset: 2
                Accessible.name: (modelData > 0 ? qsTr("Turn %L1° more to the left") : qsTr("Turn %L1° more to the right")).arg(Math.abs(modelData))
                onClicked: controls.planner.turnBy(modelData)
            }
        }
    }

    RowLayout {
        width: controls.width
        visible: controls.planner.armed

        Label {
            text: qsTr("Sweep")
        }

        Slider {
            objectName: "aim/moment"
            Layout.fillWidth: true
            value: controls.planner.moment
            focusPolicy: Qt.TabFocus
            Accessible.name: qsTr("The moment of the sweep that is shown")
            onMoved: controls.planner.moment = value
            onStepped: steps => controls.planner.moment += steps / 96
        }

        PlainText {
            Layout.minimumWidth: Theme.px(42)
            text: controls.planner.time
            color: Theme.prose
        }
    }
}
