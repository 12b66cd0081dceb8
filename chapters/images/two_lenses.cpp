#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::two_lenses_figure {

/// Lengths are centimetres, from the first lens.
constexpr Box usualView{{-36, -27}, {90, 23}};
constexpr double usualHalf = 17;
constexpr double farthestOnSlider = 32;
constexpr double widestOnSlider = 70;
constexpr double longestOnSlider = 40;

struct Formed {
    double x = 0;
    double magnification = 1;
};

/// A ray from the foot of the candle that starts with a slope of 1. Wherever it crosses the axis
/// there is an image, even when the one before was at infinity.
struct FootRay {
    Vec2 at;
    double slope = 1;

    [[nodiscard]] FootRay through(double x, double focalLength) const {
        const double y = at.y + slope * (x - at.x);
        return {{x, y}, slope - y / focalLength};
    }
    [[nodiscard]] std::optional<Formed> image() const {
        if (std::abs(slope) < 1e-9)
            return std::nullopt;
        return Formed{at.x - at.y / slope, 1 / slope};
    }
};

struct Layout {
    Box view = usualView;
    double scale = 1;
    double candleHeight = 3;
    double rayHeight = 3; ///< Where the upper ray meets the first lens.
};

/// It keeps both rays within the second lens. With `holdsImages`, the view is made to fit too.
Layout layOut(double u, double f1, double gap, const std::vector<Formed>& images,
              bool holdsImages) {
    Layout layout;
    // These are the greatest heights along the two rays, for a candle whose height is 1.
    const double parallel = std::max(1.0, std::abs(1 - gap / f1));
    double central = gap / u;
    double tallest = 3;
    if (holdsImages) {
        const double length = std::max(gap, std::abs(f1));
        // A candle that is very far off would leave no room for the lenses.
        double left = -std::min(u, 4 * length);
        double right = length;
        for (const Formed& image : images)
            if (std::abs(image.x) < 20 * length) {
                left = std::min(left, image.x);
                right = std::max(right, image.x);
                central = std::max(central, std::abs(image.magnification));
            }
        const double margin = 0.1 * (right - left);
        layout.scale = (right - left + 2 * margin) / usualView.size().x;
        layout.view = {{left - margin, usualView.min.y * layout.scale},
                       {right + margin, usualView.max.y * layout.scale}};
        tallest = 6;
    }
    const double room = 0.9 * usualHalf * layout.scale;
    if (-u < layout.view.min.x) {
        layout.candleHeight = 0.4 * room / std::max(central, -layout.view.min.x / u);
        layout.rayHeight = 0.5 * room / std::max(parallel, std::abs(1 + gap / u - gap / f1));
    } else {
        layout.candleHeight = std::min(tallest * layout.scale, room / std::max(parallel, central));
        layout.rayHeight = layout.candleHeight;
    }
    return layout;
}

void drawImage(Diagram& diagram, Vec2 tip, const QString& name, Role role, bool isReal) {
    const Vec2 foot{tip.x, 0};
    if (!diagram.view.contains(foot))
        return diagram.label(
            diagram.view.clamp(foot) + Vec2{0, diagram.view.max.y * (role == Role::S ? 0.5 : -0.5)},
            tr("%1, out of view").arg(name), role, {foot.x < 0 ? 1.0 : -1.0, 0}, Fact::Traced);
    drawCandle(diagram, {foot, tip}, {role, 0.75, !isReal});
    diagram.label(diagram.view.clamp(tip), name, role, {0, tip.y < 0 ? -1.0 : 1.0}, Fact::Traced);
}

FigureOutput show(const Values& values) {
    const bool hasSecond = values.isOn("second");
    const double u = values["u"];
    const double gap = values["gap"];
    const bool isPossible =
        std::abs(values["f1"]) >= 0.01 && (!hasSecond || std::abs(values["f2"]) >= 0.01);
    const double f1 = isPossible ? values["f1"] : 1;
    const double f2 = isPossible ? values["f2"] : 1;
    const FootRay between = FootRay{{-u, 0}}.through(0, f1);
    const std::optional<Formed> first = isPossible ? between.image() : std::nullopt;
    const std::optional<Formed> second =
        isPossible && hasSecond ? between.through(gap, f2).image() : std::nullopt;
    std::vector<Formed> images;
    for (const std::optional<Formed>& image : {first, second})
        if (image)
            images.push_back(*image);

    // A view that followed the images would slide under the pointer, so it then has no handles.
    const bool holdsImages = values.isOn("fit") || u < 4 || u > farthestOnSlider ||
                             gap > widestOnSlider ||
                             std::max(std::abs(f1), std::abs(f2)) > longestOnSlider;
    const Layout layout = layOut(u, f1, gap, images, holdsImages);
    const double scale = layout.scale;
    const double half = usualHalf * scale;
    const Vec2 tip{-u, std::max(layout.candleHeight, 1e-4)};
    scene::Document bench = benchIn(Centimetre, layout.view, {candleOn({{-u, 0}, tip})});
    if (isPossible)
        bench.parts.emplace_back(thinLensAt(0, half, f1));
    // Lenses that touch are left a hair apart, so that the light meets each in turn.
    if (isPossible && hasSecond)
        bench.parts.emplace_back(thinLensAt(std::max(gap, 0.02 * scale), half, f2));

    Diagram diagram{.view = layout.view};
    drawAxis(diagram);
    drawParts(diagram, bench.parts);
    const auto tipOf = [&](const Formed& image) {
        return Vec2{image.x, image.magnification * tip.y};
    };
    const bool isVirtualObject = hasSecond && first && first->x > gap;
    Imager imager = rayFollower(bench);
    for (const auto& [y, role] : {std::pair{layout.rayHeight, Role::Reflected}, {0.0, Role::P}}) {
        std::vector<Segment> legs = traceLegs(imager, tip, {0, y});
        legs.back().length =
            distance(legs.back().from, layout.view.centre()) + length(layout.view.size());
        drawRay(diagram, legs, {.ink = role, .width = 1.8, .arrow = true});
        if (first && first->x < 0 && legs.size() > 1)
            drawVirtualRay(diagram, {legs[1].from, tipOf(*first)}, role);
        if (first && isVirtualObject && legs.size() > 2)
            drawVirtualRay(diagram, {legs[2].from, tipOf(*first)}, role);
        if (second && second->x < gap && legs.size() > 2)
            drawVirtualRay(diagram, {legs[2].from, tipOf(*second)}, role);
    }
    if (first)
        drawImage(diagram, tipOf(*first), tr("image 1"), Role::S, first->x > 0 && !isVirtualObject);
    if (second)
        drawImage(diagram, tipOf(*second), tr("image 2"), Role::Accent, second->x >= gap);

    const std::optional v1 = first ? std::optional(first->x) : std::nullopt;
    const std::optional u2 = first && hasSecond ? std::optional(gap - first->x) : std::nullopt;
    const std::optional v2 = second ? std::optional(second->x - gap) : std::nullopt;
    const auto mark = [&](double from, double to, double y, const QString& name, Role role) {
        drawDistance(diagram, {{from, y * scale}, {to, y * scale}}, name, role,
                     {0, y > 0 ? 1.0 : -1.0}, diagram.fact);
    };
    if (v1)
        mark(0, *v1, 19, u"v₁"_s, Role::S);
    if (u2)
        mark(gap - *u2, gap, -19, u"u₂"_s, Role::S);
    if (v2)
        mark(gap, gap + *v2, -22.5, u"v₂"_s, Role::Accent);
    diagram.fact = Fact::Given;
    mark(-u, 0, -19, u"u₁"_s, Role::Text);
    if (isPossible)
        drawPoint(diagram, {f1, 0}, u"F₁"_s, Role::Muted, {0, 1});
    if (isPossible && hasSecond)
        drawPoint(diagram, {gap + f2, 0}, u"F₂"_s, Role::Muted, {0, 1});
    if (!holdsImages)
        diagram.slideHandle({-u, -2.6}, {-1, 0}, "u", values);
    if (!holdsImages && hasSecond)
        diagram.slideHandle({gap, half - 3}, {1, 0}, "gap", values);

    const std::optional<Formed> last = hasSecond ? second : first;
    const std::optional m = last ? std::optional(last->magnification) : std::nullopt;
    QString description =
        isPossible ? tr("The rays leave parallel, so the last image is at infinity.")
                   : tr("Nothing has a focal length of zero. Make it positive or negative.");
    if (last) {
        const double v = last->x - (hasSecond ? gap : 0);
        const double size = std::abs(last->magnification);
        description =
            (v > -1e-9 ? tr("The last image is real, %1 cm beyond the last lens.")
                       : tr("The last image is virtual, %1 cm before the last lens."))
                .arg(lengthText(std::abs(v))) +
            u' ' +
            (last->magnification > 0 ? tr("It is upright, and %1 times as tall as the candle.")
                                     : tr("It is inverted, and %1 times as tall as the candle."))
                .arg(number(size, decimalsOfRatio(size)));
    }
    const bool areTouching = isPossible && hasSecond && values["gap"] == 0 && f1 + f2 != 0;
    const auto distanceReadout = [](const char* id, const QString& label,
                                    std::optional<double> value, Role role) {
        return measured(id, label, value, decimalsOfLength(value), u"cm"_s, role);
    };
    return {.panels = {{diagram}},
            .readouts = {distanceReadout("v1", tr("First image, v₁"), v1, Role::S),
                         distanceReadout("u2", tr("Second object, u₂"), u2, Role::S),
                         distanceReadout("v2", tr("Second image, v₂"), v2, Role::Accent),
                         measured("magnification", tr("Magnification"), m, decimalsOfRatio(m)),
                         distanceReadout("pair", tr("Focal length, if they touch"),
                                         areTouching ? std::optional(f1 * f2 / (f1 + f2))
                                                     : std::nullopt,
                                         Role::Text)},
            .description = description,
            .bench = bench};
}

const Listed listed([] {
    const auto focalLength = [](const char* id, const QString& label, double initial) {
        return slider(id, label, -longestOnSlider, longestOnSlider, 0.5, initial, u"cm"_s)
            .typedWithin(-2000, 2000);
    };
    return Figure{u"two-lenses"_s,
                  23,
                  tr("One lens after another"),
                  tr("Drag the candle, or the second lens"),
                  {slider("u", tr("Object distance, u₁"), 4, farthestOnSlider, 0.5, 15, u"cm"_s)
                       .typedWithin(0.1, 100'000),
                   focalLength("f1", tr("First focal length"), 10),
                   slider("gap", tr("Between the lenses, d"), 0, widestOnSlider, 0.5, 50, u"cm"_s)
                       .typedWithin(0, 4000),
                   focalLength("f2", tr("Second focal length"), 12),
                   toggle("second", tr("Second lens"), true),
                   toggle("fit", tr("Keep the images in view"), false)},
                  show};
});

} // namespace fanlight::chapters::two_lenses_figure
