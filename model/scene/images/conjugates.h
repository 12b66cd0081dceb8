#pragma once

#include "model/scene/images/imaging.h"

// The numbers of a ray diagram. docs/lab.md states both sign conventions.
namespace fanlight::scene {

/// Of a lens, a curved mirror, or lenses that share an axis.
[[nodiscard]] std::optional<optics::CardinalPoints> findCardinalPoints(const Document& document,
                                                                       const Selection& parts);
/// The same for a part and all else in its group.
[[nodiscard]] std::optional<optics::CardinalPoints> findCardinalPoints(const Document& document,
                                                                       int part);

/// An image, and what the last part on its way formed it from. Real distances are positive.
struct Conjugates {
    int stage = 0;
    const SceneImage* before = nullptr; ///< Null if it is formed from the object itself.
    Vec2 entry; ///< Where u is measured to: a principal point, or the foot of a normal.
    Vec2 exit;
    Vec2 wayIn; ///< Along the axis.
    Vec2 wayOut;
    std::optional<double> u; ///< These are empty at infinity, and f is for a flat surface.
    std::optional<double> v;
    std::optional<double> f;
    bool isMirror = false;

    /// With the signs that a convention gives u, v and f.
    [[nodiscard]] Conjugates signedBy(Signs signs) const;
};

/// It is empty if the last part has no axis, as a prism has none.
[[nodiscard]] std::optional<Conjugates> findConjugates(const Imaging& imaging,
                                                       const SceneImage& image);
/// The first of the steps that lead to an image.
[[nodiscard]] std::optional<Conjugates> findFirstConjugates(const Imaging& imaging,
                                                            const SceneImage& image);

/// How large something looks from an eye.
struct ApparentSize {
    optics::Radians angle = 0;
    double overUnaided = 1; ///< Against the object seen from the same place, with nothing between.
    double overNearPoint = 1; ///< Against the object held at 25 cm.
    bool isNear = false;      ///< Whether the object is too near to be seen sharply unaided.

    [[nodiscard]] double magnification() const { return isNear ? overNearPoint : overUnaided; }
};

[[nodiscard]] ApparentSize measureApparentSize(const Imaging& imaging, const Sighting& sighting);

} // namespace fanlight::scene
