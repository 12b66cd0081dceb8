#pragma once

#include "model/figure/figure.h"

namespace fanlight::model {

/// Every figure, by chapter.
[[nodiscard]] const std::vector<Figure>& figures();
/// Null when there is no such figure.
[[nodiscard]] const Figure* findFigure(QStringView id);

/// Each figure's file holds one of these, which puts it in the catalogue.
struct Listed {
    explicit Listed(Figure (*describe)()) noexcept;
};

} // namespace fanlight::model
