#include "model/drawing/readout.h"

namespace fanlight::model {

Readout measured(const char* id, const QString& label, std::optional<double> value, int decimals,
                 const QString& unit, Role role) {
    if (!value || !std::isfinite(*value))
        return {id, label, {}, tr("none"), role, unit};
    return {id, label, *value, withUnit(number(*value, decimals), unit), role, unit};
}

Readout fraction(const char* id, const QString& label, std::optional<double> share, Role role) {
    Readout readout = measured(id, label, share, 0, u"%"_s, role);
    readout.isShare = true;
    if (share)
        readout.shown = percent(*share);
    return readout;
}

} // namespace fanlight::model
