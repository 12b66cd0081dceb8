import QtQuick
import Fanlight.Kit

// A figure's numbers, and its sentence.
Stack {
    id: readings

    required property FigureModel figure

    spacing: Theme.px(4)

    Flow {
        width: parent.width

        ScopedRepeater {
            model: readings.figure.readouts

            Readout {
                rightPadding: Theme.px(26)
            }
        }
    }

    Paragraph {
        objectName: "description"
        width: parent.width
        // A fixed number of lines, so that the controls hold still while the sentence changes.
        height: Theme.px(21) * (width > Theme.px(900) ? 1 : width > Theme.px(600) ? 2 : width > Theme.px(400) ? 3 : 4)
        text: readings.figure.description
        size: 17
        font.family: Theme.serif
        font.italic: true
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(13)
    }
}
