#pragma once

#include "model/scene/placement.h"
#include "optics/schematic_eye.h"

namespace fanlight::scene {

/// A schematic eye of any size. It is placed by the front of its cornea, and looks along its angle.
struct Eye : Pose {
    double size = 2.4; ///< From the cornea to the retina.
    double pupil = 0.4;
    double prescription = 0;  ///< In dioptres. It is negative for short sight.
    double accommodation = 4; ///< The most power that its lens can add, in dioptres.
    bool showsPicture = true;
    Vec2 pictureOffset;

    static constexpr auto type = "eye";
    static constexpr Category category = Category::Screens;
    static QString title() { return scene::tr("Eye"); }
    static std::vector<Offer<Eye>> offers() {
        return {{20, type, title(), {{.angle = 180}, 1.2, 0.2}}};
    }
    void makeIcon() { *this = {{.at = {-1.5, 0}, .angle = 180}, 3, 0.8}; }

    using Real = optics::SchematicEye;
    /// The order in which its bodies are added.
    enum Body : std::uint8_t { Cornea, Crystalline, Retina };

    void describe(Fields& fields) {
        describePlace(fields);
        fields.number("prescription", scene::tr("Prescription"), prescription,
                      {-20, 20, 0.25, "D"});
        fields.number("accommodation", scene::tr("Accommodation"), accommodation,
                      {0, 20, 0.25, "D"});
        fields.length("size", scene::tr("Size"), size, 1000 * minSize).afterEdit = [this] {
            pupil = std::min(pupil, size / 3);
        };
        fields.length("pupil", scene::tr("Pupil"), pupil);
        fields.toggle("picture", scene::tr("Show what it sees"), showsPicture);
        describePictureOffset(fields, pictureOffset);
    }
    std::optional<Fault> fault() const {
        if (pupil > size / 3)
            return Fault{"pupil", scene::tr("the pupil can be at most a third of the eye's size")};
        return std::nullopt;
    }
    QStringList facts() const {
        return {
            scene::tr("A negative prescription is short sight, and a positive one is long sight")};
    }

    double scale() const { return size / Real::usualLength; }
    Vec2 place(double depth, double height) const {
        return toWorld(Vec2{-depth, height} * scale());
    }
    optics::Outline globe() const {
        constexpr double half = 5.6;
        const double sag =
            Real::corneaRadius - std::sqrt(Real::corneaRadius * Real::corneaRadius - half * half);
        return {{place(sag, -half), place(sag, half), place(Real::usualLength, half),
                 place(Real::usualLength, -half)},
                {sag / half, 0.56, 0, 0.56}};
    }
    Shape shape() const { return globe(); }
    Line retina() const { return {globe().sides[2].from, globe().sides[2].to}; }
    Line iris(double side) const {
        return {place(Real::irisDepth, side * pupil / 2 / scale()),
                place(Real::irisDepth, side * 7.27)};
    }
    /// What its lens must add to focus light that reaches the cornea with this vergence.
    double convergenceFor(double vergence) const {
        const double dioptres = 1000 * scale();
        return Real().lensPowerFor(vergence * dioptres) / Real::index / dioptres;
    }
    /// Its lens is set for distance here. `buildScene` refocuses it, since that needs the whole
    /// scene.
    void addTo(optics::Scene& scene) const {
        const optics::Outline whole = globe();
        scene.bodies.emplace_back(optics::Glass{whole, {optics::Cauchy{Real::index}}, false});
        scene.bodies.emplace_back(
            optics::Film{Line{place(Real::lensDepth, -7), place(Real::lensDepth, 7)},
                         {.convergence = convergenceFor(0)}});
        for (const Shape& opaque : {Shape(retina()), Shape(whole.sides[1]), Shape(whole.sides[3]),
                                    Shape(iris(-1)), Shape(iris(1))})
            scene.bodies.emplace_back(optics::Absorber{opaque});
    }
    void addSolid(const SolidSite& site) const {
        using optics::solid::Paint;
        const Vec3 inward = lifted(directionAt(radians(angle))) * -1;
        const double mm = scale();
        site.world.addLens({lifted(at),
                            inward,
                            {{1 / (Real::corneaRadius * mm)}, 5.6 * mm},
                            {{}, 5.7 * mm},
                            1.001 * size},
                           site.glass());
        site.world.addTurned(site.flat[Crystalline]);
        site.world.addDisc(lifted(place(Real::irisDepth, 0)), inward, 7.27 * mm,
                           Paint{{0.05, 0.2, 0.45}}, pupil / 2);
        site.world.addDisc(lifted(place(Real::usualLength, 0)), inward, 6.2 * mm,
                           Paint{{0.6, 0.08, 0.06}});
        const Paint white{optics::white * 0.8, Paint::Kind::Housing};
        constexpr double radius = 12.4;
        for (const double side : {1.0, -1.0})
            site.world.faces.push_back({.origin = lifted(place(13.4 - side * radius, 0)),
                                        .axis = inward * side,
                                        .profile = {1 / (radius * mm)},
                                        .from = side > 0 ? 5.6 * mm : 0,
                                        .to = 1.001 * radius * mm,
                                        .covering = white});
    }
    void draw(const Canvas& canvas) const {
        model::Diagram& diagram = canvas.diagram;
        const optics::Outline whole = globe();
        diagram.path(pathOf(whole, canvas.pixel), {.ink = Role::Glass, .width = 1.5, .fill = 0.08});
        for (const int side : {1, 3})
            diagram.path(pathOf(whole.sides[side], canvas.pixel), {.width = 2.5});
        diagram.line(retina().from, retina().to, {.ink = Role::Red, .width = 3});
        for (const double side : {-1, 1})
            diagram.line(iris(side).from, iris(side).to, {.ink = Role::Blue, .width = 2.5});
    }
    /// The lens is drawn fatter as it accommodates. `effort` runs from 0 to 1.
    void drawLens(const Canvas& canvas, double effort) const {
        const double bulge = 0.26 + 0.16 * effort;
        canvas.diagram.path(
            pathOf(optics::Outline{{place(Real::lensDepth, -4.6), place(Real::lensDepth, 4.6)},
                                   {bulge, bulge}},
                   canvas.pixel),
            {.ink = Role::Glass, .width = 1.2, .fill = 0.35});
    }
    void illustrate(const Canvas& canvas) const {
        drawEye(canvas.diagram, at, directionAt(radians(angle)), size / 2);
    }
    bool operator==(const Eye&) const = default;
};

} // namespace fanlight::scene
