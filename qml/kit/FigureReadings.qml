pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's numbers, and its sentence.
Stack {
    id: readings

    required property FigureModel figure
    property bool dense: false

    spacing: Theme.px(dense ? 1 : 4)

    Flow {
        width: parent.width

        ScopedRepeater {
            model: readings.figure.readouts

            Readout {
                dense: readings.dense
                rightPadding: Theme.px(dense ? 12 : 26)
            }
        }
    }

    Paragraph {
        objectName: "description"
        announced: true
        width: parent.width
        // A fixed number of lines, so that the picture holds still while the sentence changes.
        height: Theme.px(readings.dense ? 20 : 24) * Math.ceil(Theme.px(readings.dense ? 800 : 1000) / Math.max(width, Theme.px(100)))
        text: readings.figure.description
        size: readings.dense ? 15 : 17
        font.family: Theme.serif
        font.italic: !Preferences.sansSerif
        verticalAlignment: Text.AlignTop
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(13)
    }
}
