#pragma once

#include "model/scene/curves/fitted.h"
#include "model/scene/elements/lens.h"
#include "model/scene/memo.h"

namespace fanlight::scene {

/// A lens whose faces are conics with further even powers, as makers' catalogues give them.
struct AsphericLens : Lens {
    /// The conic constant, and then the coefficients of the fourth, sixth and eighth powers.
    using Terms = std::array<double, 4>;
    Terms front{};
    Terms back{};
    Memo<std::tuple<Terms, Terms, std::array<double, 4>>, Fitted> memo;

    static constexpr auto type = "aspheric-lens";
    static constexpr Category category = Category::Curves;
    static QString title() { return scene::tr("Aspheric lens"); }
    static std::vector<Offer<AsphericLens>> offers() {
        // A hyperbola with this constant, −n², focuses parallel yellow light perfectly.
        return {{40, "asphere", scene::tr("Asphere"), {{{}, 2.5, 0.7, 0, 1.25}, {}, {-2.3}}}};
    }

    void describe(Fields& fields) {
        const std::size_t first = fields.list.size();
        Lens::describe(fields);
        const auto describeFace = [&](Terms& terms, const char* spacedKeys, const QString& face) {
            const QStringList keys = files::words(spacedKeys);
            const QStringList names{scene::tr("conic constant"), QStringLiteral("A4"),
                                    QStringLiteral("A6"), QStringLiteral("A8")};
            for (int i = 0; i < std::ssize(terms); ++i)
                fields.number(keys[i].toLatin1().constData(), face.arg(names[i]), terms[i],
                              {-1e30, 1e30, i == 0 ? 0.01 : 1e-6});
        };
        describeFace(front, "frontConic frontA4 frontA6 frontA8", scene::tr("Front %1"));
        describeFace(back, "backConic backA4 backA6 backA8", scene::tr("Back %1"));
        for (Field& field : std::span(fields.list).subspan(first))
            if (field.parameter.id != u"thickness")
                field.afterEdit = [this] { keepFacesApart(); };
    }
    /// How far a face falls back from its vertex at a height.
    static double sagAt(double height, double radius, const Terms& terms) {
        const double square = height * height;
        const double conic =
            radius == 0
                ? 0
                : square / radius / (1 + std::sqrt(1 - (1 + terms[0]) * square / radius / radius));
        return conic + square * square * (terms[1] + square * (terms[2] + square * terms[3]));
    }
    double leastThickness() const {
        double least = 0;
        for (int i = 1; i <= 32; ++i)
            least = std::max(sagAt(diameter * i / 64, frontRadius, front) +
                                 sagAt(diameter * i / 64, backRadius, back),
                             least);
        return least;
    }
    void keepFacesApart() { thickness = std::max(thickness, leastThickness()); }
    const Fitted& fitted() const {
        return memo.of({front, back, {diameter, thickness, frontRadius, backRadius}}, [this] {
            const auto faceOf = [this](double side, double radius, const Terms& terms) {
                const auto at = [this, side, radius, terms](double y) {
                    return Vec2{thickness / 2 - sagAt(y, radius, terms), y} * side;
                };
                return optics::CurvePiece{at, -diameter / 2, diameter / 2};
            };
            return Fitted(std::array{faceOf(-1, frontRadius, front), faceOf(1, backRadius, back)},
                          {.closed = true}, 1);
        });
    }
    Shape shape() const { return fitted().placed(*this, 1); }
    double work() const { return fitted().work; }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void addSolid(const SolidSite& site) const {
        const auto faceOf = [](double radius, const Terms& terms) {
            return optics::solid::Profile{
                profileOf(radius).curvature, terms[0], {0, terms[1], terms[2], terms[3]}};
        };
        addTurning(site, faceOf(frontRadius, front), faceOf(backRadius, back));
    }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    std::optional<Fault> fault() const {
        if (!std::isfinite(sagAt(diameter / 2, frontRadius, front) +
                           sagAt(diameter / 2, backRadius, back)))
            return Fault{"diameter", scene::tr("a face curves back before it reaches the rim")};
        if (thickness < leastThickness())
            return Fault{"thickness", scene::tr("the lens is so thin that its faces cross")};
        return fitted().fault(*this, 1);
    }
    QStringList facts() const {
        return Lens::facts() << scene::tr(
                   "A conic constant of 0 is a sphere, −1 a parabola, and less a hyperbola");
    }
    void enlarge(double factor) {
        for (Terms* terms : {&front, &back})
            for (int i = 1; i < std::ssize(*terms); ++i)
                (*terms)[i] /= std::pow(factor, 2 * i + 1);
    }
    void addHandles(Handles& handles) {
        for (const double side : {-0.5, 0.5})
            addHandle(handles, {0, side * diameter}, [this](Vec2 to) {
                diameter = 2 * std::abs(to.y);
                keepFacesApart();
            });
    }
    bool operator==(const AsphericLens&) const = default;
};

} // namespace fanlight::scene
