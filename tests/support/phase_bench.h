#pragma once

#include "model/scene/measurement.h"
#include "tests/support/benches.h"

// Benches in millimetres, for the tests of interference and diffraction.
namespace fanlight::tests {

inline QString part(const char* type, optics::Vec2 from, optics::Vec2 to,
                    const QString& more = {}) {
    return QString::asprintf(", {'type': '%s', 'points': [[%.15g, %.15g], [%.15g, %.15g]]", type,
                             from.x, from.y, to.x, to.y) +
           (more.isEmpty() ? "}" : ", " + more + "}");
}

inline QString upright(const char* type, double x, double half, const QString& more = {}) {
    return part(type, {x, -half}, {x, half}, more);
}

inline QString key(const char* name, double value) {
    return QString::asprintf("'%s': %.15g", name, value);
}

/// It has no limits of its own, and its ledger must close.
inline scene::Measurement measure(const QString& objects, const char* unit = "mm") {
    scene::Document document = benchOf(objects, unit);
    document.limits = scene::usualLimits;
    document.hasOwnLimits = false;
    scene::Measurement measured(document);
    if (std::abs(measured.traced.ledger().total() / measured.traced.emitted() - 1) > 1e-9)
        qFatal("The ledger does not close");
    return measured;
}

inline optics::Detection firstReading(const QString& objects, const char* unit = "mm") {
    return measure(objects, unit).readings.at(0).found;
}

inline double square(double value) {
    return value * value;
}

/// (greatest − least) / (greatest + least)
inline double visibilityOf(std::span<const double> values) {
    const auto [least, greatest] = std::ranges::minmax(values);
    return (greatest - least) / (greatest + least);
}

} // namespace fanlight::tests
