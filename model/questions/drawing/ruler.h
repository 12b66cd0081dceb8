#pragma once

#include "model/questions/drawing/drawing_task.h"

namespace fanlight::questions {

/// A ruler and a protractor on a drawing. They settle only on what is on the paper already, and
/// never ask where the light goes, so they cannot give an answer away.
class Ruler {
public:
    /// A point settles on what is within `reach` of it. The task and the drawing must outlive it.
    Ruler(const DrawingTask& task, const RayDrawing& drawing, double reach);

    /// For the start of a line, or for an end of the image.
    [[nodiscard]] Vec2 placePoint(Vec2 pointer) const;
    [[nodiscard]] Vec2 placeEnd(Vec2 start, Vec2 pointer) const;
    /// A normal has its middle on the surface that it starts on or crosses. It turns in steps of
    /// 5°.
    [[nodiscard]] Line placeNormal(Vec2 start, Vec2 pointer) const;
    /// Its angle to the pupil's own normal or, without one, to the surface. Otherwise its length.
    [[nodiscard]] QString measure(const Line& line, bool isNormal) const;
    /// The points that a line would settle on, for the keys to jump between.
    [[nodiscard]] std::vector<Vec2> listPoints() const;

private:
    /// What a protractor at a point is laid along.
    struct Base {
        Vec2 way;
        bool isNormal = false;
    };

    [[nodiscard]] std::optional<Base> findBase(Vec2 point, bool takesNormal) const;
    [[nodiscard]] std::vector<Vec2> listJoints() const;
    /// The joints, the marked points and every crossing. One place may come several times.
    [[nodiscard]] std::vector<Vec2> listCandidates() const;
    [[nodiscard]] std::vector<Vec2> listGuides(Vec2 start) const;
    [[nodiscard]] std::optional<Vec2> findNearest(const std::vector<Vec2>& points,
                                                  Vec2 pointer) const;

    const DrawingTask& m_task;
    const RayDrawing& m_drawing;
    double m_reach;
    std::vector<Line> m_lines; ///< The rays, given and drawn, and the dashes.
};

} // namespace fanlight::questions
