#include "chapters/snell/media.h"

namespace fanlight::chapters::media {

Parameter indexSlider(const char* id, const QString& label, double min, double max, double step,
                      double initial) {
    return slider(id, label, min, max, step, initial).typedWithin(1, highestIndex);
}

Parameter outsideSlider() {
    return indexSlider("outside", tr("Surrounding index"), 1, 2.5, 0.01, 1);
}

void immerse(scene::Document& bench, double index) {
    if (index == 1)
        return;
    // Every ray meets the edge of so wide a disc nearly head-on, and so none comes back.
    const Box view = scene::frameScene(bench);
    scene::Glass bath = glassIn(Circle{view.centre(), 6 * length(view.size())}, {index});
    bath.material.reflects = false;
    bench.parts.insert(bench.parts.begin(), bath);
}

} // namespace fanlight::chapters::media
