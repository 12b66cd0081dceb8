#pragma once

#include "model/scene/fields.h"

namespace fanlight::scene {

/// What a graph can show. Each is read from the first part that gives it.
enum class Quantity : std::uint8_t {
    ImageDistance,
    Magnification,
    AngularMagnification,
    DetectedPower,
    Refraction,
    Deviation
};

/// A graph of one reading against one of an element's values.
struct Sweep {
    QString value; ///< A field's id.
    double from = 0;
    double to = 1;
    Quantity reading = Quantity::ImageDistance;
    friend bool operator==(const Sweep&, const Sweep&) = default;
};

/// Reads or writes the key `graph`. The inspector's rows come from `listFields`.
void describeSweep(Fields& fields, std::optional<Sweep>& sweep);

} // namespace fanlight::scene
