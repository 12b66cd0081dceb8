import QtQuick

// Scrolls its parent with a finger, and lets it glide on afterwards.
DragHandler {
    id: finger

    property real last: 0
    // In pixels a second.
    property real speed: 0
    readonly property FrameAnimation glide: FrameAnimation {
        running: !finger.active && Math.abs(finger.speed) > 30
        onTriggered: {
            const seconds = Math.min(frameTime, 0.05);
            finger.scrolled(finger.speed * seconds);
            finger.speed *= Math.exp(-3 * seconds);
        }
    }

    signal scrolled(distance: real)

    acceptedDevices: PointerDevice.TouchScreen
    target: null
    xAxis.enabled: false
    onActiveTranslationChanged: {
        if (active) {
            scrolled(last - activeTranslation.y);
            speed = -centroid.velocity.y;
        }
        last = activeTranslation.y;
    }
    // Any touch stops the glide.
    onGrabChanged: transition => {
        if (transition === PointerDevice.GrabPassive)
            speed = 0;
    }
}
