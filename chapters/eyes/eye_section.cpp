#include "chapters/eyes/eye_section.h"

namespace fanlight::chapters {

namespace {

constexpr double relaxedLens = SchematicEye().lensPowerFor(0);
constexpr double nearestChart = 5;
constexpr double farthestChart = 1000;
/// In millimetres, as all of the section is.
constexpr double halfPupil = 2.6;
constexpr double spectaclesAt = -5;

double vergenceOf(const Looking& looking) {
    return looking.spectacles - 100 * looking.eye.outside / looking.centimetres;
}

double strongestLens(const Looking& looking) {
    return SchematicEye().lensPowerFor(-looking.accommodation);
}

std::optional<double> pointFocusedBy(const Looking& looking, double lensPower) {
    const double vergence = looking.eye.vergenceFocusedBy(lensPower) - looking.spectacles;
    return vergence < -1e-9 ? std::optional(-100 * looking.eye.outside / vergence) : std::nullopt;
}

double corneaSagAt(double y) {
    constexpr double radius = SchematicEye::corneaRadius;
    return radius - std::sqrt(radius * radius - y * y);
}

void drawEyeball(Diagram& diagram, const Looking& looking) {
    constexpr double halfCornea = 5.6;
    constexpr double halfHeight = 11.5;
    const Radians rim = pi - angleWithSine(halfCornea / halfHeight);
    const double halfLength = (looking.eye.length - corneaSagAt(halfCornea)) / (1 - std::cos(rim));
    const auto wallBetween = [&](Radians reach) {
        std::vector<Vec2> points;
        for (int i = -40; i <= 40; ++i)
            points.push_back({looking.eye.length + halfLength * (std::cos(reach * i / 40) - 1),
                              halfHeight * std::sin(reach * i / 40)});
        return points;
    };
    std::vector<Vec2> cornea;
    for (int i = 12; i >= -12; --i)
        cornea.push_back({corneaSagAt(halfCornea * i / 12), halfCornea * i / 12});
    std::vector<Vec2> whole = wallBetween(rim);
    whole.insert(whole.end(), cornea.begin(), cornea.end());
    diagram.path(whole, filled(Role::Glass, 0.1));
    diagram.path(wallBetween(rim), {.ink = Role::Muted, .width = 4});
    diagram.path(wallBetween(1.2), {.ink = Role::Red, .width = 4});
    diagram.path(cornea, {.ink = Role::Refracted, .width = 4});

    const double effort = (looking.lensPower() - relaxedLens) / 20;
    const double halfLens = 4.7 - 0.6 * effort;
    const double sag = 1.35 + 1.1 * effort;
    diagram.outline(
        lensOutline(SchematicEye::lensDepth - sag + 0.4, 2 * sag + 0.1, halfLens, sag, sag),
        {.ink = Role::S, .width = 1.5, .fill = 0.3});
    for (const double side : {-1.0, 1.0}) {
        diagram.line({SchematicEye::irisDepth, side * (halfPupil + 0.2)},
                     {SchematicEye::irisDepth, side * 7}, {.ink = Role::Blue, .width = 4});
        diagram.line({6.05, side * halfLens}, {6.05, side * 9.4}, {.ink = Role::Muted, .width = 1});
        diagram.outline(Circle{{6.05, side * (8.3 - 0.5 * effort)}, 0.8 + 0.25 * effort},
                        filled(Role::Loss));
    }
    diagram.givenLabel({SchematicEye::irisDepth - 1.2, 6.4}, chapters::tr("iris"), Role::Blue,
                       {-1, 1});
    diagram.givenLabel({7.2, 7.4}, chapters::tr("muscle"), Role::Loss, {1, 0});
    diagram.givenLabel({1.2, -4.6}, chapters::tr("cornea"), Role::Refracted, {-1, -1});
    diagram.givenLabel({7, -4.2}, chapters::tr("lens"), Role::S, {1, -1});
    diagram.givenLabel(wallBetween(1.2)[8], chapters::tr("retina"), Role::Red, {1, -1});
}

/// Each ray's slope is its height times the vergence, which is true near the axis.
void drawEyeRays(Diagram& diagram, const Looking& looking) {
    const auto light = drawAs(Fact::Traced, diagram);
    const SchematicEye& eye = looking.eye;
    const double vergence = vergenceOf(looking);
    const double inside = 1000 * SchematicEye::index;
    const double toFocus = inside / (eye.vergenceAtLens(vergence) + looking.lensPower());
    const Vec2 focus{SchematicEye::lensDepth + toFocus, 0};
    for (const double share : {-1.0, -0.5, 0.5, 1.0}) {
        const double y = share * halfPupil;
        const auto before = [&](Vec2 point, double x, double power) {
            return Vec2{x, point.y + (point.x - x) * y * power / (1000 * eye.outside)};
        };
        const Vec2 atCornea{corneaSagAt(y), y};
        const Vec2 atGlasses = before(atCornea, spectaclesAt, vergence);
        const Vec2 atLens{
            SchematicEye::lensDepth,
            y * (1 - SchematicEye::lensDepth * (vergence + eye.corneaPower()) / inside)};
        const Vec2 atRetina = mix(atLens, focus, (eye.length - atLens.x) / toFocus);
        const Style style{.ink = Role::Accent, .width = 1.5, .arrow = std::abs(share) == 1};
        drawRay(diagram, {before(atGlasses, -40, vergence - looking.spectacles), atGlasses}, style,
                Fact::Incident);
        diagram.path({atGlasses, atCornea, atLens, atRetina}, {.ink = Role::Accent, .width = 1.5});
        if (focus.x > eye.length)
            drawVirtualRay(diagram, {atRetina, focus}, Role::Accent);
    }
    if (toFocus > 0)
        diagram.outline(Circle{focus, 0.3}, filled(Role::Incident));
}

/// The chart is too far off to draw to scale, so it stands on a track of its own.
void drawChartTrack(Diagram& diagram, double centimetres) {
    constexpr Line track{{6, 14.5}, {-15, 14.5}};
    const Vec2 at = mix(
        track.from, track.to,
        std::clamp(std::log(centimetres / nearestChart) / std::log(farthestChart / nearestChart),
                   0.0, 1.0));
    diagram.line(track.from, track.to, {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.givenLabel(track.from + Vec2{1.5, 0},
                       chapters::tr("chart, %1 cm away").arg(number(centimetres, 0)), Role::Text,
                       {1, 0});
    diagram.handles.push_back(
        {at, [=](Vec2 place, Values& values) {
             const double share = (place.x - track.from.x) / (track.to.x - track.from.x);
             values.snap("distance", nearestChart * std::pow(farthestChart / nearestChart, share));
         }});
}

/// An optician's chart of the letter E, each facing another way. It is 1 high.
bool isInkOnChart(Vec2 point) {
    double top = 0.93;
    for (int row = 0; row < 4; ++row) {
        const double size = std::array{0.32, 0.18, 0.11, 0.07}[row];
        const double column = point.x / (1.5 * size) + (row + 1) / 2.0;
        if (point.y < top && point.y > top - size && column > 0 && column < row + 1) {
            const Vec2 own = rotated(
                {1.5 * (column - std::floor(column) - 0.5), (point.y - top) / size + 0.5},
                directionAt(pi / 2 * (row * (3 + std::floor(column)) + std::floor(column))));
            return std::max(std::abs(own.x), std::abs(own.y)) < 0.5 &&
                   (own.x < -0.3 || std::abs(std::abs(own.y) - 0.2) > 0.1);
        }
        top -= size + 0.06;
    }
    return false;
}

Diagram chartSeen(double error) {
    constexpr int size = 150;
    constexpr Box box{{-0.5, 0}, {0.5, 1}};
    // The running total of ink, from which any square's mean comes in four steps.
    static const std::vector<int> totals = [] {
        std::vector<int> sums(std::size_t{size + 1} * (size + 1));
        for (int y = 0; y < size; ++y)
            for (int x = 0, row = 0; x < size; ++x) {
                row += isInkOnChart({(x + 0.5) / size - 0.5, (y + 0.5) / size}) ? 1 : 0;
                sums[(y + 1) * (size + 1) + x + 1] = sums[y * (size + 1) + x + 1] + row;
            }
        return sums;
    }();
    // A point spreads over the pupil times the error, in milliradians, and the chart spans 100.
    const double blur = size / 100.0 * halfPupil * std::max(0.0, std::abs(error) - 0.25);
    Diagram sight{.view = {{-0.42, -0.03}, {0.42, 1.03}},
                  .title = chapters::tr("What it sees"),
                  .needsDark = true};
    drawColours(sight, {{-0.38, 0}, {0.38, 1}}, {114, size}, [&](Vec2 point) {
        const auto total = [&](int x, int y) {
            return totals[std::clamp(y, 0, size) * (size + 1) + std::clamp(x, 0, size)];
        };
        const int x = static_cast<int>((point.x - box.min.x) * size);
        const int y = static_cast<int>(point.y * size);
        double ink = 0;
        for (const double share : {0.5, 0.8, 1.1}) {
            const int r = qRound(share * blur);
            ink += (total(x + r + 1, y + r + 1) - total(x - r, y + r + 1) -
                    total(x + r + 1, y - r) + total(x - r, y - r)) /
                   (3.0 * (2 * r + 1) * (2 * r + 1));
        }
        return white * (0.75 * (1 - ink) * (1 - ink));
    });
    return sight;
}

} // namespace

double Looking::lensPower() const {
    return std::clamp(eye.lensPowerFor(vergenceOf(*this)), relaxedLens, strongestLens(*this));
}

double Looking::focusError() const {
    return vergenceOf(*this) - eye.vergenceFocusedBy(lensPower());
}

std::optional<double> Looking::nearPoint() const {
    return pointFocusedBy(*this, strongestLens(*this));
}

std::optional<double> Looking::farPoint() const {
    return pointFocusedBy(*this, relaxedLens);
}

FigureOutput Looking::show() const {
    Diagram section{.view = {{-17, -14}, {31, 17}}, .fact = Fact::Given};
    if (eye.outside > 1)
        section.outline(outlineOf(Box{{-80, -80}, {80, 80}}), filled(Role::Refracted, 0.1));
    drawEyeball(section, *this);
    if (spectacles != 0)
        drawThinLens(section, {{spectaclesAt, -8}, {spectaclesAt, 8}},
                     std::copysign(0.25, spectacles) + 0.09 * spectacles);
    drawEyeRays(section, *this);
    drawChartTrack(section, centimetres);

    const double error = focusError();
    scene::Document bench = benchIn(
        Centimetre, {Vec2{-1.25, -0.3} * centimetres, Vec2{0.3, 0.3} * centimetres},
        {scene::Object{
             Span::between({-centimetres, 0}, {-centimetres, centimetres / 6}), {}, Sprite::Letter},
         scene::Eye{{.angle = 180}, 2.4, 0.4, eye.vergenceFocusedBy(relaxedLens), accommodation}});
    if (spectacles != 0)
        bench.parts.emplace_back(thinLensAt(-0.3, 1.5, 100 / spectacles));
    return {
        .panels = {{section, 2.6}, {chartSeen(error)}},
        .description =
            (std::abs(error) <= 0.25
                 ? chapters::tr("Light from %1 cm away meets on the retina, so the chart is sharp.")
             : error > 0
                 ? chapters::tr("Light from %1 cm away meets in front of the retina, so the "
                                "chart is blurred.")
                 : chapters::tr("Light from %1 cm away reaches the retina before it has met, so "
                                "the chart is blurred."))
                .arg(number(centimetres, 0)),
        // The lab's eye is always in air.
        .bench = eye.outside == 1 ? std::optional(bench) : std::nullopt};
}

Parameter distanceSlider(double centimetres) {
    Parameter distance = slider("distance", chapters::tr("Distance to the chart"), nearestChart,
                                farthestChart, 1, centimetres, u"cm"_s);
    distance.logarithmic = true;
    return distance.typedWithin(2, 100'000);
}

} // namespace fanlight::chapters
