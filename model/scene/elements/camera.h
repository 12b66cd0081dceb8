#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A light-tight box with a sensor at the back. It is placed by its opening, and looks along its
/// angle. The opening holds a perfect lens, or is left bare for lenses on the bench.
struct Camera : Pose {
    static constexpr double aspect = 1.5;

    bool hasLens = true;
    double focalLength = 5;
    double fNumber = 4;
    double focus = 100; ///< From its lens to what is sharp.
    double depth = 5;   ///< This and the next count only while it has no lens.
    double opening = 3;
    double sensor = 2.4; ///< Its height.
    double exposure = 1;
    bool showsPicture = true;
    bool showsSpots = false;
    Vec2 pictureOffset;

    static constexpr auto type = "camera";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Camera"); }
    static std::vector<Offer<Camera>> offers() {
        return {{25, type, title(), {{.angle = 180}, true, 1.25, 4, 6, 1.25, 0.75, 0.6}}};
    }
    void makeIcon() { *this = {{.at = {-1.4, 0}, .angle = 180}, true, 2.6, 2, 1000, 1, 1, 1.3}; }

    void describe(Fields& fields) {
        describePlace(fields);
        const auto keepFocus = [this] { focus = std::max(focus, 1.25 * focalLength); };
        Field& own = fields.length("focus", scene::tr("Focused at"), focus);
        own.isShown = hasLens;
        own.afterEdit = keepFocus;
        fields.number("fNumber", scene::tr("f-number"), fNumber, {0.7, 256, 0.1}).isShown = hasLens;
        fields.list.back().sliderRange = {1, 22};
        fields.length("focalLength", scene::tr("Focal length"), focalLength).isShown = hasLens;
        fields.list.back().afterEdit = keepFocus;
        fields.length("depth", scene::tr("Opening to sensor"), depth).isShown = !hasLens;
        fields.length("opening", scene::tr("Opening"), opening).isShown = !hasLens;
        // Taking its lens out leaves the box as it was.
        fields.toggle("lens", scene::tr("Its own lens"), hasLens).afterEdit = [this] {
            if (!hasLens) {
                depth = imageDistance();
                opening = focalLength / fNumber;
            }
        };
        fields.length("sensor", scene::tr("Sensor's height"), sensor);
        fields.number("exposure", scene::tr("Exposure"), exposure, {0.01, 100, 0.1, "×"})
            .sliderRange = {0.1, 4};
        fields.toggle("picture", scene::tr("Show its photograph"), showsPicture);
        fields.toggle("spots", scene::tr("Spot diagrams"), showsSpots);
        describePictureOffset(fields, pictureOffset);
    }
    std::optional<Fault> fault() const {
        if (hasLens && focus < 1.01 * focalLength)
            return Fault{"focus",
                         scene::tr("it cannot focus on anything as near as its focal length")};
        return std::nullopt;
    }
    QStringList facts() const {
        return {hasLens ? scene::tr("Its lens is %1 focal lengths from the sensor")
                              .arg(tidyNumber(imageDistance() / focalLength, 4))
                        : scene::tr(
                              "It needs a lens in front of it, or else a pinhole for its opening"),
                scene::tr("The exposure follows the aperture, so that a white scene stays white")};
    }

    double imageDistance() const { return 1 / (1 / focalLength - 1 / focus); }
    double length() const { return hasLens ? imageDistance() : depth; }
    double gap() const { return hasLens ? focalLength / fNumber : opening; }
    double width() const { return std::max(1.9 * sensor, 1.1 * gap()); }
    Vec2 gaze() const { return directionAt(radians(angle)); }
    Vec2 sensorCentre() const { return toWorld({-length(), 0}); }
    Line across(double along, double from, double to) const {
        return {toWorld({along, from}), toWorld({along, to})};
    }
    Shape shape() const { return box({{-length(), -width() / 2}, {0, width() / 2}}).outline; }
    std::vector<Vec2> wall(double side) const {
        return {toWorld({0, side * gap() / 2}), toWorld({0, side * width() / 2}),
                toWorld({-length(), side * width() / 2})};
    }
    void addTo(optics::Scene& scene) const {
        if (hasLens)
            scene.bodies.emplace_back(
                optics::Film{across(0, -gap() / 2, gap() / 2), {.convergence = 1 / focalLength}});
        scene.bodies.emplace_back(optics::Absorber{across(-length(), -width() / 2, width() / 2)});
        for (const double side : {-1, 1})
            for (const std::size_t i : {0, 1})
                scene.bodies.emplace_back(optics::Absorber{Line{wall(side)[i], wall(side)[i + 1]}});
    }
    void addSolid(const SolidSite& site) const {
        using optics::solid::Paint;
        const Paint body{.kind = Paint::Kind::Housing};
        if (hasLens)
            site.world.addTurned(site.flat[0]);
        site.world.addDisc(lifted(at), lifted(gaze()), width() / 2, body, gap() / 2);
        site.world.addTube(lifted(at), lifted(sensorCentre()), width() / 2, width() / 2, body);
        site.world.addDisc(lifted(sensorCentre()), lifted(gaze()), width() / 2, Paint());
    }
    QString addWaveForm(optics::Scene&) const {
        return scene::tr("Use a glass lens and a screen instead.");
    }
    std::optional<optics::CardinalPoints> cardinalPoints() const {
        return hasLens ? std::optional(optics::CardinalPoints{at, at, -gaze(), focalLength})
                       : std::nullopt;
    }
    void draw(const Canvas& canvas) const {
        model::Diagram& diagram = canvas.diagram;
        std::vector<Vec2> outline = wall(1);
        std::ranges::reverse_copy(wall(-1), std::back_inserter(outline));
        diagram.path(outline, {.ink = Role::Wall, .width = 4});
        const Line chip = across(-length(), -sensor / 2, sensor / 2);
        diagram.line(chip.from, chip.to, {.ink = Role::Accent, .width = 4});
        if (hasLens)
            drawThinLens(diagram, across(0, -gap() / 2, gap() / 2),
                         std::min(4 * canvas.pixel, gap() / 4));
    }
    void addHandles(Handles& handles) {
        if (hasLens)
            addHandle(handles, {focus, 0},
                      [this](Vec2 to) { focus = std::max(to.x, 1.25 * focalLength); });
        else
            addHandle(handles, {-depth, 0}, [this](Vec2 to) { depth = -to.x; });
    }
    bool operator==(const Camera&) const = default;
};

} // namespace fanlight::scene
