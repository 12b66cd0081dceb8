#include "model/figure/catalogue.h"

namespace fanlight::model {
namespace {

std::vector<Figure (*)()>& registry() {
    static std::vector<Figure (*)()> all;
    return all;
}

std::vector<Figure> describeFigures() {
    std::vector<Figure> all;
    for (const auto describe : registry())
        all.push_back(describe());
    std::ranges::sort(all, {}, [](const Figure& f) { return std::pair(f.chapter, f.id); });
    return all;
}

} // namespace

Listed::Listed(Figure (*describe)()) noexcept {
    registry().push_back(describe);
}

const std::vector<Figure>& figures() {
    return cachedByLanguage<describeFigures>();
}

const Figure* findFigure(QStringView id) {
    const auto found = std::ranges::find_if(figures(), [&](const Figure& figure) {
        return id.compare(figure.id, Qt::CaseInsensitive) == 0;
    });
    return found == figures().end() ? nullptr : &*found;
}

} // namespace fanlight::model
