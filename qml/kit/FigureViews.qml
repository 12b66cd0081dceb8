pragma ComponentBehavior: Bound
import QtQuick
import Fanlight.Kit

// A figure's panels: side by side or, where there is no room for that, one above another.
Grid {
    id: views

    required property FigureModel figure
    property real panelHeight: 0
    property bool inSight: true
    readonly property bool stacked: width < Theme.px(660)

    columns: stacked ? 1 : Math.max(1, panels.count)
    spacing: Theme.px(8)

    ScopedRepeater {
        id: panels

        model: views.figure.panels

        Panel {
            required property real share

            width: views.stacked ? views.width : Math.round(share * (views.width - (panels.count - 1) * views.spacing))
            height: views.panelHeight
            inSight: views.inSight
            figure: views.figure
        }
    }
}
