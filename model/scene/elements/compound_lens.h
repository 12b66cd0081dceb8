#pragma once

#include "model/scene/curves/fitted.h"
#include "model/scene/material.h"
#include "model/scene/memo.h"

namespace fanlight::scene {

/// One face of a compound lens, and what lies behind it, as a lens designer lists them.
struct LensFace {
    double radius = 0;    ///< Positive if its centre lies behind it, and zero if it is flat.
    double thickness = 0; ///< To the next face.
    double diameter = 1;
    std::optional<Material> material; ///< Empty for air.
    double conic = 0;
    std::array<double, 8> terms{};

    optics::solid::Profile profile() const { return {radius == 0 ? 0 : 1 / radius, conic, terms}; }
    double sagAt(double height) const { return profile().sagAt(std::min(height, diameter / 2)); }
    double indexAt(double wavelength) const {
        return material ? material->optical().indexAt(wavelength) : 1;
    }
    /// Whether it meets the next face anywhere within their rims.
    bool crosses(const LensFace& next) const;
    bool operator==(const LensFace&) const = default;
};

/// Several glasses and a stop in a black barrel. It is placed by its front vertex, and its heading
/// is the way that light goes.
struct CompoundLens : Pose {
    static constexpr int mostFaces = 80;
    static constexpr int mostAngles = 12;

    std::vector<LensFace> faces;
    double stopAt = 0; ///< From the front vertex.
    double pupil = 1;  ///< The width of the parallel beam that just fills the stop.
    double wavelength = 587.5618;
    std::vector<double> angles; ///< Of the points that it is tested on, in degrees.
    Memo<std::vector<LensFace>, std::vector<std::optional<Fitted>>> aspheres;

    static constexpr auto type = "compound-lens";
    static constexpr Category category = Category::Lenses;
    static QString title() { return scene::tr("Compound lens"); }
    static std::vector<Offer<CompoundLens>> offers();

    void describe(Fields& fields);
    std::optional<Fault> fault() const;
    QStringList facts() const;
    Shape shape() const;
    void addTo(optics::Scene& scene) const;
    void addSolid(const SolidSite& site) const;
    void draw(const Canvas& canvas) const;
    std::optional<optics::CardinalPoints> cardinalPoints() const;
    void enlarge(double factor);
    double work() const;

    /// How far each face's vertex is from the first.
    std::vector<double> vertices() const;
    /// In its own frame, a ray that comes in parallel to the axis. It has a point on each face that
    /// it reaches, and one before and after.
    std::vector<Vec2> rayAt(double height) const;
    /// The height of such a ray as it passes the stop.
    double heightAtStop(double height) const;
    /// The barrel, in its own frame.
    Box barrel() const;
    bool operator==(const CompoundLens&) const = default;
};

} // namespace fanlight::scene
