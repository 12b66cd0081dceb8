#include "chapters/catalogue.h"

namespace fanlight::chapters {
namespace {

std::vector<Figure (*)()>& listed() {
    static std::vector<Figure (*)()> all;
    return all;
}

} // namespace

Listed::Listed(Figure (*describe)()) noexcept {
    listed().push_back(describe);
}

const std::vector<Figure>& figures() {
    // Described on first use, when the translations are loaded.
    static const std::vector<Figure> all = [] {
        std::vector<Figure> described;
        for (const auto describe : listed())
            described.push_back(describe());
        std::ranges::sort(described, {},
                          [](const Figure& f) { return std::pair(f.chapter, f.id); });
        return described;
    }();
    return all;
}

const Figure* findFigure(QStringView id) {
    const auto found = std::ranges::find_if(figures(), [&](const Figure& figure) {
        return id.compare(figure.id, Qt::CaseInsensitive) == 0;
    });
    return found == figures().end() ? nullptr : &*found;
}

} // namespace fanlight::chapters
