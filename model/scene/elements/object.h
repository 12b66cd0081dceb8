#pragma once

#include "model/drawing/sprite.h"
#include "model/scene/light.h"

namespace fanlight::scene {

using model::Sprite;

/// Something that gives off light in all directions from every point, and so has images. Its
/// first end is its foot.
struct Object : Span {
    enum class Rays : std::uint8_t { Principal, Many, None };
    Light light;
    Sprite look = Sprite::Arrow;
    Rays rays = Rays::Principal; ///< Which are drawn. It changes no measurement.
    bool marked = true;
    /// It is really far off to its left, and what stands on the bench is a sign that points there.
    bool distant = false;
    double subtends = 3;    ///< In degrees, if it is distant.
    bool isCentred = false; ///< Far away, its middle is straight ahead, and not its foot.

    static constexpr auto type = "object";
    static constexpr Category category = Category::Light;
    static QString title() { return scene::tr("Object"); }
    static std::vector<Offer<Object>> offers() {
        const Span standing = between({}, {0, 0.75});
        return {{50, type, title(), {standing}},
                {60, "candle", scene::tr("Candle"), {between({}, {0, 1}), {}, Sprite::Candle}},
                {70,
                 "distant",
                 scene::tr("Distant"),
                 {standing, {}, Sprite::Arrow, Rays::Principal, true, true}}};
    }
    void makeIcon() { ends = {{{0, -1.5}, {0, distant ? 0 : 1.5}}}; }

    void describe(Fields& fields) {
        describePlace(fields, pivot());
        fields.choice(
            "look", scene::tr("Look"), look, "arrow candle letter straw",
            {scene::tr("Arrow"), scene::tr("Candle"), scene::tr("Letter"), scene::tr("Straw")});
        fields.choice("rays", scene::tr("Rays"), rays, "principal many none",
                      {scene::tr("Principal"), scene::tr("Many"), scene::tr("None")});
        fields.toggle("marked", scene::tr("Foci and distances"), marked);
        describeDistance(fields, 20);
        light.describe(fields);
    }
    void describeDistance(Fields& fields, double widest) {
        fields.toggle("distant", scene::tr("Very far away"), distant);
        fields.extra(distant);
        fields.number("subtends", scene::tr("Angle it spans"), subtends, {0.1, widest, 0.1, "°"})
            .isShown = distant;
        fields.extra(distant);
    }
    Vec2 pivot() const { return ends[0]; }
    Line line() const { return {ends[0], ends[1]}; }
    /// The same object, where it really is.
    Object inPlace() const {
        constexpr double lengthsAway = 10'000;
        Object far = *this;
        if (std::exchange(far.distant, false)) {
            const double away = std::min(lengthsAway * length(), maxCoordinate);
            far.ends[0] = ends[0] + leftOf(along()) * away;
            far.ends[1] = far.ends[0] + along() * (away * std::tan(radians(subtends)));
            if (isCentred) {
                const Vec2 middle = Span::pivot() + leftOf(along()) * away;
                const Vec2 half = along() * (away * std::tan(radians(subtends) / 2));
                far.ends = {middle - half, middle + half};
            }
        }
        return far;
    }
    void addTo(optics::Scene& scene) const {
        if (distant)
            return inPlace().addTo(scene);
        optics::Lamp& lamp =
            light.addLamp(scene, {.at = Span::pivot(), .angle = degrees(angleOf(leftOf(along())))});
        lamp.width = length();
        lamp.places = 5;
        lamp.spread = 2 * optics::pi;
        lamp.directions = 240;
        lamp.colours = 12;
        lamp.coherence = light.coherence.value_or(0);
    }
    optics::solid::Paint glow() const {
        return {.colour = optics::white * light.power,
                .kind = optics::solid::Paint::Kind::Luminous,
                .light = light.wavelength ? optics::Spectrum{{{*light.wavelength, 1}}, true}
                                          : light.spectrum(),
                .polarisation = light.polarisation};
    }
    /// With the room's light on, a distant thing is shown where its sign stands.
    Line lineIn(const SolidSite& site) const {
        return site.world.isRoomLit ? line() : inPlace().line();
    }
    void addSolid(const SolidSite& site) const {
        addSprite(site.world, look, lineIn(site), glow());
    }
    model::Ink ink() const { return light.ink().light ? light.ink() : Role::Text; }
    void draw(const Canvas& canvas) const {
        if (distant) {
            const Vec2 back = leftOf(along()) * (17 * canvas.pixel);
            canvas.diagram.line(ends[1] - back, ends[1] + back,
                                {.ink = ink(), .width = 2, .arrow = true});
            return canvas.diagram.givenLabel(ends[1], scene::tr("Distant object"), ink(), along());
        }
        drawSprite(canvas.diagram, canvas.pixel, look, line(), {ink()});
    }
    Silhouette silhouette(const Box&, double pixel) const {
        const Vec2 side = leftOf(along()) * std::max((distant ? 20 : 9) * pixel,
                                                     length() * (look == Sprite::Letter   ? 0.3
                                                                 : look == Sprite::Candle ? 0.14
                                                                                          : 0));
        return {{{ends[0] - side, ends[1] - side, ends[1] + side, ends[0] + side}}, true};
    }
    /// Its handle changes only its height, since a tilt by accident would skew the image.
    void addHandles(Handles& handles) {
        handles.add(ends[1],
                    [this](Vec2 to) { ends[1] = ends[0] + along() * dot(to - ends[0], along()); });
    }
    QString addWaveForm(optics::Scene&) const { return scene::tr("Use a point source instead."); }
    void illustrate(const Canvas& canvas) const {
        if (look == Sprite::Candle)
            drawCandle(canvas.diagram, line());
        else
            draw(canvas);
    }
    bool operator==(const Object&) const = default;
};

} // namespace fanlight::scene
