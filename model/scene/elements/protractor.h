#pragma once

#include "model/drawing/protractor.h"
#include "model/scene/placement.h"

namespace fanlight::scene {

struct Protractor : Pose {
    double radius = 2.25;
    double arm = 45;

    static constexpr auto type = "protractor";
    static constexpr Category category = Category::Instruments;
    static QString title() { return scene::tr("Protractor"); }
    static std::vector<Offer<Protractor>> offers() { return {{10, type, title(), {}}}; }
    void makeIcon() { *this = {.radius = 1.6, .arm = 0}; }

    void describe(Fields& fields) {
        describePlace(fields);
        fields.length("radius", scene::tr("Radius"), radius, minSize, Need::Required);
        fields.number("arm", scene::tr("Arm"), arm, {-360, 360, 1, "°"});
    }
    Shape shape() const { return Circle{at, radius}; }
    void draw(const Canvas& canvas) const {
        const double pixel = canvas.pixel;
        const optics::Radians zero = radians(angle);
        const Vec2 way = directionAt(zero + radians(arm));
        model::drawProtractor(canvas.diagram, at, radius, zero, pixel);
        if (arm == 0)
            return;
        const auto traced = drawAs(Fact::Traced, canvas.diagram);
        canvas.diagram.arc(at, std::min(0.4 * radius, 70 * pixel), zero, zero + radians(arm),
                           {.ink = Role::Accent, .width = 1, .fill = 0.16});
        canvas.diagram.line(at, at + way * (radius + 16 * pixel),
                            {.ink = Role::Accent, .width = 1.2});
        const auto reading = drawAs(Fact::Measured, canvas.diagram);
        canvas.diagram.add(model::Writing{at + way * (radius + 52 * pixel) - Vec2{0, 5 * pixel},
                                          model::inDegrees(std::abs(radians(arm))), Role::Accent,
                                          15});
    }
    bool turnsByItsEnd() const { return true; }
    void addHandles(Handles& handles) {
        addHandle(handles, {0, -radius}, [this](Vec2 to) { radius = length(to); });
        addHandle(handles, directionAt(radians(arm)) * (radius + 16 * handles.pixel),
                  [this](Vec2 to) { arm = std::round(10 * degrees(angleOf(to))) / 10; });
    }
    bool operator==(const Protractor&) const = default;
};

} // namespace fanlight::scene
