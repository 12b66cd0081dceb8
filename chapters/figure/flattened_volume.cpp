#include "chapters/figure/flattened_volume.h"

namespace fanlight::chapters {
namespace {

using namespace optics;

Vec3 crossed(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vec3 normalised(Vec3 a) {
    return a * (1 / std::max(length(a), 1e-12));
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
            double gap = closestApproach(eye, view, from, to).gap();
            if (volume.ribbon) {
                const Vec3 hit = eye - view * (dot(eye, ribbonNormal) / dot(view, ribbonNormal));
                gap = std::abs(hit.x) <= Volume::halfLength ? length(Vec3{0, hit.y, hit.z}) : 1e9;
            }
            const double density = beamDensity(gap, volume.solid, volume.fade);
            raster.colours.push_back(Rgb{0.004, 0.005, 0.007} +
                                     Rgb{0.55, 0.1, 1} * (density * density));
        }
    }
    diagram.shapes.emplace_back(std::move(raster));

    const auto seen = [&](Vec3 point) {
        const double scale =
            volume.orthographic ? 1 : length(volume.camera) / dot(point - volume.camera, ahead);
        return Vec2{dot(point, right), dot(point, up)} * scale;
    };
    if (const auto& shown = volume.construction) {
        diagram.line(seen(from * 1.25), seen(to * 1.25), {.ink = Role::Blue, .dashed = true});
        diagram.line(seen(shown->eye), seen(shown->beyond), {.ink = Role::Green, .arrow = true});
        diagram.line(seen(shown->nearest.onRay), seen(shown->nearest.onBeam),
                     {.ink = Role::Loss, .width = 4});
    }
    return diagram;
}

} // namespace fanlight::chapters
