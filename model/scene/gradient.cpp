#include "model/scene/gradient.h"

#include "model/scene/formulas/tokens.h"
#include "model/scene/placement.h"

namespace fanlight::scene {
namespace {

constexpr auto gradientVariables = "x y lambda";

/// A formula as a function of a point in the scene and a wavelength.
auto placed(const Formula& formula, const Gradient& axes) {
    return [formula, origin = axes.origin,
            back = directionAt(radians(-axes.turn)) / axes.scale](Vec2 point, double wavelength) {
        const Vec2 local = rotated(point - origin, back);
        return formula(std::array{local.x, local.y, wavelength});
    };
}

/// A formula's values for yellow light at the middles of a grid of cells, by rows from the top.
struct FieldSamples {
    FieldSamples(const Formula& formula, const Gradient& axes, const Polygon& outline,
                 const Box& box, int most)
        : side(std::clamp(static_cast<int>(most * std::sqrt(2 / formula.cost())), 8, most)) {
        const auto at = placed(formula, axes);
        for (int row = 0; row < side; ++row) {
            const double y = optics::mix(box.max.y, box.min.y, (row + 0.5) / side);
            std::vector<double> crossings;
            for (std::size_t i = 0; i < outline.points.size(); ++i)
                if (const auto [a, b] = outline.side(i); (a.y > y) != (b.y > y))
                    crossings.push_back(optics::mix(a.x, b.x, (y - a.y) / (b.y - a.y)));
            for (int column = 0; column < side; ++column) {
                const double x = optics::mix(box.min.x, box.max.x, (column + 0.5) / side);
                const double value = values.emplace_back(at({x, y}, optics::sodiumD));
                const bool isInside =
                    std::ranges::count_if(crossings, [&](double it) { return it > x; }) % 2 == 1;
                if (isInside && value >= 0 && std::isfinite(value))
                    range = std::minmax(
                        {value, range ? range->first : value, range ? range->second : value});
            }
        }
    }

    int side;
    std::vector<double> values;
    std::optional<std::pair<double, double>> range; ///< Inside the outline.
};

} // namespace

Field& Gradient::describeValue(Fields& fields, const char* key, const QString& label, double& value,
                               const Range& range, Need need, std::optional<Formula>& formula) {
    const QStringList variables = files::words(gradientVariables);
    if (const auto node = fields.input(key); node && node->isText()) {
        const QStringList names = namesIn(node->text());
        if (std::ranges::any_of(names, [&](const QString& it) { return variables.contains(it); }))
            formula.emplace();
    }
    return formula ? fields.formula(key, label, *formula, variables)
                   : fields.number(key, label, value, range, need);
}

void Gradient::describeAxes(Fields& fields) {
    if (!isInUse())
        return;
    describePoint(fields, "origin", origin, Need::Optional);
    fields.derivedLength("origin[0]", scene::tr("x is 0 at"), origin.x,
                         [this](double x) { origin.x = x; });
    fields.derivedLength("origin[1]", scene::tr("y is 0 at"), origin.y,
                         [this](double y) { origin.y = y; });
    fields.number("turn", scene::tr("Its axes' angle"), turn, {-360, 360, 1, "°"});
    fields.length("unit", scene::tr("Its unit of length"), scale);
    fields.length("step", scene::tr("Step (0 is exact)"), step, 0).isShown = step > 0;
    fields.length("margin", scene::tr("Margin"), margin, 0).isShown = false;
}

optics::Grading Gradient::optical(double dispersion) const {
    constexpr int lambda = 2;
    optics::Grading grading{.index = [](Vec2, double) { return 1.0; },
                            .step = step,
                            .margin = margin,
                            .disperses = false,
                            .cost = 0};
    QStringList source;
    for (const double number : {origin.x, origin.y, turn, scale, step, margin, dispersion})
        source << exactText(number);
    for (const std::optional<Formula>& formula : {index, absorption}) {
        source << (formula ? formula->signature() : QString());
        grading.cost += formula ? formula->cost() : 0;
        grading.disperses = grading.disperses || (formula && formula->uses(lambda));
    }
    grading.source = source.join(u' ').toStdString();
    if (index) {
        grading.disperses = grading.disperses || dispersion != 0;
        grading.index = [at = placed(*index, *this),
                         spread = optics::Material{optics::Cauchy{0, dispersion}}](
                            Vec2 point, double wavelength) {
            return at(point, wavelength) + spread.indexAt(wavelength);
        };
    }
    if (absorption)
        grading.absorption = [at = placed(*absorption, *this), per = scale](Vec2 point,
                                                                            double wavelength) {
            return at(point, wavelength) / per;
        };
    return grading;
}

void Gradient::draw(const Canvas& canvas, const Shape& shape) const {
    const Box& view = canvas.diagram.view;
    const Box box{view.clamp(boxAround(shape).min), view.clamp(boxAround(shape).max)};
    if (!isInUse() || std::min(box.size().x, box.size().y) < canvas.pixel)
        return;
    const Polygon outline{pathOf(shape, canvas.pixel)};
    const FieldSamples field(index ? *index : absorption.value(), *this, outline, box, 96);
    if (!field.range || field.range->first == field.range->second)
        return;
    const auto [low, high] = *field.range;
    model::Raster raster{
        .box = box, .columns = field.side, .clip = outline.points, .ink = Role::Glass};
    for (const double value : field.values)
        raster.opacities.push_back(
            value > low ? static_cast<float>(0.24 * std::min(1.0, (value - low) / (high - low)))
                        : 0);
    canvas.diagram.add(std::move(raster));
}

std::optional<std::pair<double, double>> Gradient::indexRangeIn(const Shape& shape) const {
    return index ? FieldSamples(*index, *this, outlineOf(shape), boxAround(shape), 41).range
                 : std::nullopt;
}

} // namespace fanlight::scene
