#pragma once

#include "app/lab/document.h"

namespace fanlight::lab {

/// A part as it comes off the palette: at the origin, and sized for a view about 10 high.
struct Offer {
    QString id;
    QString group;
    QString name;
    Part part;
};

[[nodiscard]] const std::vector<Offer>& palette();
/// Throws std::out_of_range for an id that the palette does not have.
[[nodiscard]] const Offer& offerNamed(QStringView id);

} // namespace fanlight::lab
