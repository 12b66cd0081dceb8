import Fanlight.Kit

// Traced light or, where it cannot be drawn, the reason why.
LightView {
    unit: Theme.unit
    quality: Preferences.quality
    reducedMotion: Preferences.reducedMotion

    GraphicsNotice {}
}
