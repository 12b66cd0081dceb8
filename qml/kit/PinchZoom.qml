import QtQuick

PinchHandler {
    property real last: 1

    signal zoomed(centre: point, factor: real)

    target: null
    onActiveScaleChanged: {
        if (active)
            zoomed(centroid.position, activeScale / last);
        last = activeScale;
    }
}
