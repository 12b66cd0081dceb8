#include "model/figure/flattened_volume.h"

#include "optics/random.h"

namespace fanlight::model {
namespace {

using namespace optics;

Vec3 crossed(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vec3 normalised(Vec3 a) {
    return a * (1 / std::max(length(a), 1e-12));
}

/// Smooth, from 0 to 1, with a random value at each whole-numbered point.
double smoothNoise(Vec2 place) {
    const Vec2 cell{std::floor(place.x), std::floor(place.y)};
    const auto valueAt = [&](int right, int up) {
        const auto key = static_cast<std::int64_t>((cell.x + right) * 4099 + cell.y + up);
        return Random(static_cast<std::uint64_t>(key)).between(0, 1);
    };
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const double across = eased(place.x - cell.x);
    return std::lerp(std::lerp(valueAt(0, 0), valueAt(1, 0), across),
                     std::lerp(valueAt(0, 1), valueAt(1, 1), across), eased(place.y - cell.y));
}

/// The light from where a line of sight passes the axis, by the rule of qml/space/beam.frag.
Rgb beamLight(const Volume& volume, const Approach& nearest) {
    const double radius = volume.solid + volume.fade;
    const Vec3 gap = (nearest.onRay - nearest.onBeam) * (1 / radius);
    const double outward = length(gap);
    if (!(outward < 1))
        return {};
    const double along = nearest.onBeam.x / radius + 1.7 * (gap.y + gap.z) / (outward + 0.3);
    const double wisp =
        smoothNoise({1.1 * along - 5 * volume.seconds, 4 * outward - 2 * volume.seconds});
    double density = beamDensity(nearest.gap(), volume.solid, volume.fade);
    density *=
        std::lerp(1.0, 2 * wisp * density, volume.noise * (1 - beamDensity(outward, 0, 0.5)));
    const Rgb light =
        (Rgb{1.1, 0.16, 3} * (density * density) + Rgb{1.7, 1.7, 1.7} * std::pow(1 - outward, 9)) *
        density;
    return {1 - std::exp(-light.r), 1 - std::exp(-light.g), 1 - std::exp(-light.b)};
}

} // namespace

Diagram flattened(const Volume& volume) {
    constexpr int side = 220;
    const Vec3 from{-Volume::halfLength};
    const Vec3 to{Volume::halfLength};
    const Vec3 ahead = normalised(volume.camera * -1);
    const Vec3 right = normalised(crossed(ahead, {0, 1, 0}));
    const Vec3 up = crossed(right, ahead);
    const Vec3 ribbonNormal = normalised({0, volume.camera.y, volume.camera.z});

    Diagram diagram{.view = Box{}.grown(1.6), .title = volume.title, .needsDark = true};
    Raster raster{.box = Box{}.grown(2.4), .columns = side};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 target =
                right * (4.8 * (column + 0.5) / side - 2.4) + up * (2.4 - 4.8 * (row + 0.5) / side);
            const Vec3 eye = volume.orthographic ? volume.camera + target : volume.camera;
            const Vec3 view = normalised(target - eye);
            Approach nearest = closestApproach(eye, view, from, to);
            if (volume.ribbon) {
                const Vec3 hit = eye - view * (dot(eye, ribbonNormal) / dot(view, ribbonNormal));
                nearest = {hit, {hit.x}};
            }
            const bool missed = !(std::abs(nearest.onBeam.x) <= Volume::halfLength);
            raster.colours.push_back(Rgb{0.004, 0.005, 0.007} +
                                     (missed ? Rgb{} : beamLight(volume, nearest)));
        }
    }
    diagram.shapes.emplace_back(std::move(raster));

    const auto seen = [&](Vec3 point) {
        const double scale =
            volume.orthographic ? 1 : length(volume.camera) / dot(point - volume.camera, ahead);
        return Vec2{dot(point, right), dot(point, up)} * scale;
    };
    // A floor, without which nothing would show that the camera moves.
    constexpr double floor = -0.85;
    const Style faint{.ink = Role::Muted, .width = 1, .opacity = 0.25};
    for (int line = -4; line <= 4; ++line) {
        diagram.line(seen({0.5 * line, floor, -2}), seen({0.5 * line, floor, 2}), faint);
        diagram.line(seen({-2, floor, 0.5 * line}), seen({2, floor, 0.5 * line}), faint);
    }
    if (const auto& shown = volume.construction) {
        const auto rod = [&](Vec3 start, Vec3 end, Style style) {
            style.width += volume.spotlight == style.ink.role ? 4 : 0;
            diagram.line(seen(start), seen(end), style);
        };
        rod(from * 1.25, to * 1.25, {.ink = Role::Blue, .dashed = true});
        rod(shown->eye, shown->beyond, {.ink = Role::Green, .arrow = true});
        rod(shown->nearest.onRay, shown->nearest.onBeam, {.ink = Role::Loss, .width = 4});
    }
    return diagram;
}

} // namespace fanlight::model
