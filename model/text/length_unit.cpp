#include "model/text/length_unit.h"

#include "model/text/words.h"

#include <array>

namespace fanlight::model {
namespace {

constexpr std::array<QStringView, 5> lengthSymbols{u"nm", u"µm", u"mm", u"cm", u"m"};
constexpr std::array nanometresIn{1.0, 1e3, 1e6, 1e7, 1e9};

} // namespace

double metresIn(LengthUnit unit) {
    return converted(1, unit, LengthUnit::Metre);
}

QString symbolOf(LengthUnit unit) {
    return lengthSymbols.at(static_cast<std::size_t>(unit)).toString();
}

std::optional<LengthUnit> lengthUnitNamed(const QString& symbol) {
    const QString plain = symbol.toLower().replace(u'u', u'µ').replace(u'\u03BC', u'µ');
    const auto found = std::ranges::find(lengthSymbols, plain);
    if (found == lengthSymbols.end())
        return std::nullopt;
    return static_cast<LengthUnit>(found - lengthSymbols.begin());
}

double converted(double length, LengthUnit from, LengthUnit to) {
    const double given = nanometresIn.at(static_cast<std::size_t>(from));
    const double wanted = nanometresIn.at(static_cast<std::size_t>(to));
    return given >= wanted ? length * (given / wanted) : length / (wanted / given);
}

} // namespace fanlight::model
