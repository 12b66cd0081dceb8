#pragma once

#include "model/scene/material.h"

namespace fanlight::scene {

/// A thick lens with spherical faces. A positive radius is convex, and zero is flat.
struct Lens : Pose {
    double diameter = 1;
    double thickness = 0.2; ///< At the centre.
    double frontRadius = 0;
    double backRadius = 0;
    Material material;

    static constexpr auto type = "lens";
    static constexpr Category category = Category::Lenses;
    static QString title() { return scene::tr("Lens"); }
    static std::vector<Offer<Lens>> offers() {
        return {{60, "convex", scene::tr("Biconvex"), {{}, 2.5, 0.5, 4, 4}},
                {70, "concave", scene::tr("Biconcave"), {{}, 2.5, 0.2, -4, -4}}};
    }

    void describe(Fields& fields) {
        const auto thicken = [this] { keepFacesApart(); };
        describePlace(fields);
        fields.length("diameter", scene::tr("Diameter"), diameter).afterEdit = thicken;
        fields.length("thickness", scene::tr("Thickness"), thickness);
        fields.length("frontRadius", scene::tr("Front radius"), frontRadius, -maxCoordinate)
            .afterEdit = thicken;
        fields.length("backRadius", scene::tr("Back radius"), backRadius, -maxCoordinate)
            .afterEdit = thicken;
        fields.derivedLength("focalLength", scene::tr("Focal length"), focalLength().value_or(0),
                             [this](double wanted) { bendToFocalLength(wanted); });
        material.describe(fields);
    }
    /// How far a face of this radius stands out beyond the rim.
    double sag(double radius) const {
        const double half = diameter / 2;
        const double depth = std::sqrt(std::max(0.0, radius * radius - half * half));
        return radius == 0 ? 0 : half * half / (radius + std::copysign(depth, radius));
    }
    void keepFacesApart() { thickness = std::max(thickness, sag(frontRadius) + sag(backRadius)); }
    Shape shape() const {
        const double half = diameter / 2;
        const double front = sag(frontRadius) - thickness / 2;
        const double back = thickness / 2 - sag(backRadius);
        return optics::Outline{
            polygon({{front, half}, {front, -half}, {back, -half}, {back, half}}).points,
            {sag(frontRadius) / half, 0, sag(backRadius) / half, 0}};
    }
    void addTo(optics::Scene& scene) const { material.addTo(scene, shape()); }
    void addSolid(const SolidSite& site) const {
        addTurning(site, profileOf(frontRadius), profileOf(backRadius));
    }
    static optics::solid::Profile profileOf(double radius) {
        return {radius == 0 ? 0 : 1 / radius};
    }
    /// Each profile falls back from its vertex toward the other.
    void addTurning(const SolidSite& site, const optics::solid::Profile& front,
                    const optics::solid::Profile& back) const {
        site.world.addLens({lifted(toWorld({-thickness / 2, 0})),
                            lifted(directionAt(radians(angle))),
                            {front, diameter / 2},
                            {back.reversed(), diameter / 2},
                            thickness},
                           site.glass());
    }
    void draw(const Canvas& canvas) const { material.draw(canvas, shape()); }
    std::optional<Fault> fault() const {
        for (const auto& [key, radius] :
             {std::pair("frontRadius", frontRadius), {"backRadius", backRadius}})
            if (radius != 0 && 2 * std::abs(radius) < diameter)
                return Fault{
                    key,
                    scene::tr("a face's radius must be at least half the diameter, or 0 for flat")};
        if (thickness < sag(frontRadius) + sag(backRadius))
            return Fault{"thickness", scene::tr("the lens is so thin that its faces cross")};
        return {};
    }

    double facePower(double radius) const {
        return radius == 0 ? 0 : (material.yellowIndex() - 1) / radius;
    }
    /// Gullstrand's equation gives it for yellow rays near the axis, in air.
    std::optional<double> focalLength() const {
        const double front = facePower(frontRadius);
        const double back = facePower(backRadius);
        const double power = front + back - front * back * thickness / material.yellowIndex();
        return power == 0 ? std::nullopt : std::optional(1 / power);
    }
    /// Scales both curvatures alike. A flat plate becomes a lens with equal faces.
    void bendToFocalLength(double wanted) {
        if (wanted == 0) {
            frontRadius = backRadius = 0;
            return;
        }
        if (facePower(frontRadius) + facePower(backRadius) == 0)
            frontRadius = backRadius = wanted;
        const Lens before = *this;
        // The lens thickens as it bends, and that weakens it a little.
        for (int round = 0; round < 60 && focalLength(); ++round) {
            const double factor = wanted / focalLength().value_or(wanted);
            frontRadius *= factor;
            backRadius *= factor;
            if (round > 3 || std::abs(factor - 1) < 0.1)
                keepFacesApart();
        }
        // If no lens this wide is so strong, it is left too curved to be accepted.
        if (!(std::abs(focalLength().value_or(0) / wanted - 1) < 1e-6)) {
            *this = before;
            frontRadius = std::copysign(diameter / 4, wanted);
        }
    }
    std::optional<optics::CardinalPoints> cardinalPoints() const {
        const std::optional<double> focal = focalLength();
        if (!focal)
            return std::nullopt;
        const auto fromCentre = [&, f = *focal](double farRadius) {
            return thickness / 2 - f * facePower(farRadius) * thickness / material.yellowIndex();
        };
        return optics::CardinalPoints{toWorld({-fromCentre(backRadius), 0}),
                                      toWorld({fromCentre(frontRadius), 0}),
                                      directionAt(radians(angle)), *focal};
    }
    QStringList facts() const { return {scene::tr("A positive radius is convex, and 0 is flat")}; }

    void addHandles(Handles& handles) {
        for (const double side : {-0.5, 0.5})
            addHandle(handles, {0, side * diameter}, [this](Vec2 to) {
                diameter = 2 * std::abs(to.y);
                keepFacesApart();
            });
        // These stand off the glass, so that a thin lens can still be picked up between them.
        const double pixel = handles.pixel;
        for (const double side : {-1.0, 1.0})
            addHandle(
                handles, {side * (thickness / 2 + 12 * pixel), 0},
                [this, side, pixel](Vec2 to) { pullFace(side, side * to.x - 12 * pixel, pixel); });
    }
    /// Moves the middle of one face, and leaves the rim and the other face where they are.
    void pullFace(double side, double reach, double pixel) {
        double& radius = side > 0 ? backRadius : frontRadius;
        const double half = diameter / 2;
        const double old = sag(radius);
        const double least = std::max(-half, old - thickness + 2 * pixel);
        double now = std::min(std::max(old + reach - thickness / 2, least), half);
        if (std::abs(now) < 2 * pixel && least <= 0)
            now = 0;
        radius = now == 0 ? 0 : (half * half + now * now) / (2 * now);
        thickness += now - old;
        at = toWorld({side / 2 * (now - old), 0});
        keepFacesApart();
    }
    bool operator==(const Lens&) const = default;
};

} // namespace fanlight::scene
