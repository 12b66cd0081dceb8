#include "model/scene/things/furniture.h"

#include "model/scene/things/noise.h"

namespace fanlight::scene {

optics::solid::Paint dimRoom() {
    using optics::Rgb, optics::Vec3;
    static const auto texture = optics::solid::paintTexture(256, 256, 3, [](optics::Vec2 at) {
        const Vec3 way = optics::solid::directionOnBall(at);
        const auto lamp = [&](Vec3 toward) { return riseAt(dot(way, unit(toward)), 0.8, 0.97); };
        return Rgb{0.006, 0.008, 0.014} + Rgb{0.25, 0.3, 0.4} * riseAt(way.y, 0.25, 1) +
               Rgb{2.4, 2.3, 2.1} * (lamp({-0.6, 1, 0.7}) + 0.5 * lamp({0.8, 1, -0.4}));
    });
    return luminous(texture, optics::solid::Paint::Wrap::Round);
}

void addTable(optics::solid::World& world, optics::Vec3 centre, optics::Vec3 right,
              optics::Vec3 back, double brightness) {
    static const auto texture = optics::solid::paintTexture(384, 384, 1, [](optics::Vec2 at) {
        const bool isDark =
            static_cast<int>(std::floor(32 * at.x) + std::floor(32 * at.y)) % 2 != 0;
        const double light = 1 - riseAt(length(at), 0, 1);
        return length(at) < 1 ? std::optional(optics::Rgb{0.75, 0.85, 1} *
                                              ((isDark ? 0.4 : 1) * light * light + 0.08))
                              : std::nullopt;
    });
    world.addCard(centre, right, back, luminous(texture, {}, optics::white * brightness));
}

} // namespace fanlight::scene
