#include "app/bench/field_display.h"

namespace fanlight::bench {

using namespace scene;
using model::Control;
using model::Parameter;

QStringList chooseMainFields(const std::vector<Field>& fields) {
    static const QStringList byRank =
        files::words("u focalLength prescription look distant count slitWidth spacing linesPerMm "
                     "axis gap transmittance "
                     "material colour apex size picture measures angle length diameter width "
                     "height radius power x y");
    static const QStringList following =
        files::words("n wavelength temperature peak subtends focus fNumber");
    QStringList main;
    QStringList ids;
    for (const Field& field : fields) {
        ids.append(field.parameter.id);
        if (field.text != nullptr || following.contains(ids.last()) ||
            (ids.last() == u"thickness" && !field.isLength))
            main.append(ids.last());
    }
    for (int room = 3; const QString& id : byRank)
        if (ids.contains(id) && room-- > 0)
            main.append(id);
    return main;
}

std::optional<std::pair<double, double>> sliderRange(const Field& field) {
    const Parameter& parameter = field.parameter;
    if (field.sliderRange)
        return field.sliderRange;
    if (parameter.id == u"n")
        return std::pair(1.0, 2.5);
    if (parameter.id == u"wavelength" || parameter.id == u"peak")
        return std::pair(400.0, 700.0);
    if (parameter.id == u"thickness" && parameter.max < maxCoordinate)
        return std::pair(0.0, 1000.0);
    if (parameter.id == u"axis")
        return std::pair(0.0, 180.0);
    if (parameter.id == u"prescription")
        return std::pair(-8.0, 8.0);
    if (parameter.id == u"temperature")
        return std::pair(1000.0, 10'000.0);
    if (parameter.max == 1 && parameter.control == Control::Slider)
        return std::pair(0.0, 1.0);
    return std::nullopt;
}

std::pair<Parameter, double> shownRange(const Field& field, Unit unit) {
    constexpr auto millimetre = model::LengthUnit::Millimetre;
    Parameter range = field.parameter;
    const bool isFine = range.id == u"slitWidth" || range.id == u"spacing" || range.id == u"waist";
    if (!field.isLength || !isFine || !unit || *unit <= millimetre)
        return {range, 1};
    const double factor = converted(1, *unit, millimetre);
    range.min *= factor;
    range.max *= factor;
    range.step = 0.01;
    range.unit = symbolOf(millimetre);
    return {range, factor};
}

QString showValue(double value, double step) {
    const bool wasTyped =
        std::abs(QString::number(value, 'g', 6).toDouble() - value) <= 1e-12 * std::abs(value);
    const double needed = std::ceil(std::log10(std::max(1.0, std::abs(value) / step)));
    return tidyNumber(value, wasTyped ? 6 : static_cast<int>(std::clamp(needed, 4.0, 6.0)));
}

} // namespace fanlight::bench
