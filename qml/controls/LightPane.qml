import Fanlight
import Fanlight.Models

// Traced light or, where it cannot be drawn, the reason why.
LightView {
    unit: Theme.unit
    quality: Shell.quality
    calm: Shell.calm

    GraphicsNotice {}
}
