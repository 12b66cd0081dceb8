#pragma once

#include "app/lab/document.h"

#include <functional>

namespace fanlight::lab {

/// One line of the inspector.
template <class Subject>
struct Property {
    chapters::Parameter parameter;
    double value = 0;
    std::function<void(Subject&, double)> set;
    bool isLength = false;
};

/// The lines that apply to the part as it is now. An outline shows one of its corners.
[[nodiscard]] std::vector<Property<Part>> propertiesOf(const Part& part, int corner);
[[nodiscard]] std::vector<Property<Document>> propertiesOf(const Document& document);

/// What follows from a part's values, a line each.
[[nodiscard]] QStringList factsAbout(const Part& part);

/// Up to six figures, without trailing zeros.
[[nodiscard]] QString tidyNumber(double value, int figures = 6);

} // namespace fanlight::lab
