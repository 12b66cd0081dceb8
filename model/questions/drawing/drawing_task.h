#pragma once

#include "model/questions/drawing/plane_geometry.h"
#include "model/questions/drawing/ray_drawing.h"
#include "model/scene/images/imaging.h"

namespace fanlight::questions {

/// Where rays may start, and the directions that they may start in.
struct RaySource {
    Line mouth;
    Vec2 heading{1, 0};
    Radians halfSpread = 0;
    double wavelength = 0;
    bool isWhite = false;
};

/// A lens or a curved mirror, or several lenses that act as one.
struct Focuser {
    int stage = 0;
    optics::CardinalPoints points;

    [[nodiscard]] Vec2 centre() const { return mix(points.front, points.back, 0.5); }
};

/// A point that is marked on the paper, such as F.
struct Landmark {
    Vec2 at;
    QString name; ///< It is empty for one that is plain without it.
};

/// A piece of something that a pupil's line can end on.
struct DrawnSurface {
    Line line;
    bool hasNormal = true; ///< A lens's sign has none.
};

/// A scene, as a ray diagram to be drawn. docs/practice.md says what is asked, and how it is
/// marked.
struct DrawingTask {
    /// Throws InputError if the scene has no light, or too many parts.
    DrawingTask(const scene::Document& given, Wanted asked);

    scene::Imaging imaging;
    optics::Box view;
    /// How far a hand may miss a point by. Twice this still counts as the same place.
    double wobble = 0;
    Wanted wanted;
    const scene::SceneImage* image = nullptr; ///< The main one, even if it is not asked for.
    /// One for each of `givenRays` comes first.
    std::vector<RaySource> sources;
    std::vector<Line> givenRays; ///< Each goes as far as the first surface.
    std::vector<Focuser> focusers;
    std::vector<Landmark> landmarks;
    std::optional<Line> axis;
    std::vector<DrawnSurface> surfaces;
    std::optional<Vec2> eye; ///< The front of the one that must see the object.
    scene::OpticalForm form;
    optics::Geometry geometry;

    [[nodiscard]] const scene::Document& document() const { return imaging.given(); }
    [[nodiscard]] double near() const { return 2 * wobble; }
    /// The given ones or, if there are none, those that the pupil must choose.
    [[nodiscard]] int raysWanted() const {
        return !givenRays.empty() ? static_cast<int>(givenRays.size()) : eye ? 1 : 2;
    }
    [[nodiscard]] int marks() const {
        return raysWanted() + int{wanted.normals} + int{wanted.image} + int{wanted.nature};
    }
    /// Whether one point places the image: the source is a point, or stands on the axis.
    [[nodiscard]] bool isImageATip() const;
    /// The image that has its tip there, if one point places it.
    [[nodiscard]] Line imageWithTip(Vec2 tip) const;
    /// Null unless there is one within `reach`.
    [[nodiscard]] const DrawnSurface* findSurface(Vec2 point, double reach) const;
    /// Null unless the part is one, or is in one.
    [[nodiscard]] const Focuser* findFocuser(int part) const;

private:
    void addSources();
    void addGivenRay(RaySource source);
    void addFocusers();
    void addSurfaces();
};

} // namespace fanlight::questions
