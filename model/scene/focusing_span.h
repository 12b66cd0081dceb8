#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A straight surface that brings light to a perfect focus, as an ideal lens or mirror does.
struct FocusingSpan : Span {
    double focalLength = 2.5; ///< It is negative for a surface that diverges light.

    void describePlace(Fields& fields) {
        Span::describePlace(fields);
        fields.length("focalLength", scene::tr("Focal length"), focalLength, -maxCoordinate,
                      Need::Required);
    }
    std::optional<Fault> fault() const {
        if (std::abs(focalLength) < minSize)
            return Fault{"focalLength", scene::tr("a focal length cannot be 0")};
        return std::nullopt;
    }
    /// It reflects nothing and has no thickness, so only a rim can show where it is.
    void addSolid(const SolidSite& site) const {
        site.world.addTurned(site.flat[0]);
        if (site.world.isRoomLit)
            site.world.addDisc(lifted(pivot()), lifted(leftOf(along())), 0.53 * length(),
                               optics::solid::Paint{{0.15, 0.35, 0.6}}, length() / 2);
    }
    optics::CardinalPoints cardinalPointsAs(bool mirror) const {
        return {pivot(), pivot(), -leftOf(along()), focalLength, mirror};
    }
    void addHandles(Handles& handles) {
        Span::addHandles(handles);
        handles.add(pivot() - leftOf(along()) * focalLength,
                    [this](Vec2 to) { focalLength = cross(to - ends[0], along()); });
    }
    /// How far an illustration bulges. A shorter focus looks fatter.
    double drawnSag(double pixel) const {
        const double half = length() / 2;
        const double sag = half * std::clamp(0.07 * half / std::abs(focalLength), 0.03, 0.13);
        return std::copysign(std::max(sag, std::min(6 * pixel, half / 4)), focalLength);
    }
    /// The textbook sign has heads that point out if it converges, and in if not.
    void drawSign(const Canvas& canvas, const model::Ink& ink) const {
        const model::Style style{.ink = ink, .width = 2.5};
        canvas.diagram.line(ends[0], ends[1], style);
        const Vec2 step = along() * (7 * canvas.pixel);
        for (const int end : {0, 1}) {
            const Vec2 back = ends[end] + ((end == 0) == (focalLength > 0) ? step : -step);
            canvas.diagram.path({back + leftOf(step), ends[end], back - leftOf(step)}, style);
        }
    }
    bool operator==(const FocusingSpan&) const = default;
};

} // namespace fanlight::scene
