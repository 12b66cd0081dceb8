#pragma once

#include "model/questions/drawing/ray_check.h"

namespace fanlight::questions {

/// A mistake, and where it is.
struct Finding {
    Slip slip = Slip::None;
    std::optional<Vec2> at;
    std::optional<Vec2> trueWay; ///< How light would go on from there.
    friend bool operator==(const Finding&, const Finding&) = default;
};

struct DrawingCheck {
    std::vector<RayCheck> rays;
    std::vector<Finding> findings; ///< The one to mend first comes first.
    QString missing;               ///< The next thing to draw, if anything is left.
    int marks = 0;

    [[nodiscard]] bool isRight() const { return findings.empty() && missing.isEmpty(); }
};

/// Each ray as it stands, without joining any.
[[nodiscard]] std::vector<RayCheck> checkRays(const DrawingTask& task,
                                              const std::vector<Polyline>& rays);
/// An image where two right rays cross is allowed more, since it carries their wobble.
[[nodiscard]] Slip checkImage(const DrawingTask& task, const Line& image,
                              const std::vector<RayCheck>& rays);
/// The first word that is wrong.
[[nodiscard]] Slip checkNature(const ImageNature& given, const ImageNature& right);

[[nodiscard]] DrawingCheck checkDrawing(const DrawingTask& task, const RayDrawing& drawing);

/// The slip's own hint, with the rule of this task's lens or mirror where that helps.
[[nodiscard]] QString hintFor(const DrawingTask& task, Slip slip);
/// What is to be drawn, in a sentence or two.
[[nodiscard]] QString describeTask(const DrawingTask& task);

/// What to measure on a right drawing: where its image is, or else the angles of its first ray.
[[nodiscard]] QString describeOutcome(const DrawingTask& task);

} // namespace fanlight::questions
