import QtQuick

// Scrolls its parent with a finger, and lets it glide on afterwards. Qt 6.4's Flickable would take
// the mouse's drags as well.
DragHandler {
    id: finger

    // Where the finger was last seen, and when.
    property real lastY: 0
    property real lastTime: 0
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

    function follow(): void {
        const distance = finger.lastY - finger.centroid.scenePosition.y;
        if (distance === 0)
            return;
        finger.lastY -= distance;
        finger.lastTime = Date.now();
        finger.speed = Math.max(-6000, Math.min(6000, -finger.centroid.velocity.y));
        finger.scrolled(distance);
    }

    acceptedDevices: PointerDevice.TouchScreen
    target: null
    xAxis.enabled: false
    onActiveChanged: {
        if (active) {
            lastY = centroid.scenePressPosition.y;
            follow();
        } else if (Date.now() - lastTime > 120) {
            // A finger that rested before it lifted throws nothing.
            speed = 0;
        }
    }
    onCentroidChanged: {
        if (active)
            follow();
    }
    // Any touch stops the glide.
    onGrabChanged: transition => {
        if (transition === PointerDevice.GrabPassive)
            speed = 0;
    }
}
