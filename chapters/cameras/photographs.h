#pragma once

#include "chapters/content.h"

// Each figure of a camera has one panel, so that a phone shows the photograph and its cause
// together. The photograph is at the top left, a detail is beside it, and a diagram runs below.
namespace fanlight::chapters::photographs {

inline constexpr Box sheet{{-72, -33}, {114, 110}};
inline constexpr Box photograph{{-70, 30}, {35, 100}};
inline constexpr Box detail{{42, 30}, {112, 100}};
inline constexpr Box strip{{-70, -24}, {112, 24}};

/// In millimetres, as every bench here is. It is the size of a frame of 35 mm film.
inline constexpr double sensorHeight = 24;

/// It stands at the origin, and looks to the left.
[[nodiscard]] inline scene::Camera cameraWith(double focalLength, double fNumber, double focus) {
    scene::Camera camera{{.angle = 180}, true, focalLength, fNumber, focus};
    camera.sensor = sensorHeight;
    return camera;
}

/// A camera and some fruit that is so far off that all of it is sharp at any f-number.
[[nodiscard]] inline scene::Document distantFruitAnd(scene::Camera camera) {
    scene::StillLife fruit(Span::between({-200, -45}, {-200, 45}));
    fruit.rays = scene::Object::Rays::Many;
    fruit.distant = true;
    fruit.subtends = 24;
    camera.focus = -fruit.inPlace().ends[0].x;
    return benchIn(Millimetre, {{-320, -80}, {camera.focalLength + 120, 220}}, {fruit, camera});
}

/// The panel, with the photograph that `camera` takes of its bench.
[[nodiscard]] inline Diagram sheetFor(const scene::Document& bench, const scene::Camera& camera,
                                      const QString& detailTitle) {
    Diagram diagram{.view = sheet, .needsDark = true, .fact = Fact::Given};
    drawSight(diagram, photograph,
              {scene::buildWorld(bench), scene::sensorOf(camera), {.gain = camera.exposure}, 128});
    diagram.givenLabel({photograph.centre().x, photograph.max.y}, chapters::tr("the photograph"),
                       Role::Muted, {0, 1});
    diagram.givenLabel({detail.centre().x, detail.max.y}, detailTitle, Role::Muted, {0, 1});
    return diagram;
}

/// Equal steps along it multiply its value by equal amounts.
[[nodiscard]] inline Parameter byRatios(Parameter parameter) {
    parameter.logarithmic = true;
    return parameter;
}

[[nodiscard]] inline Parameter focalLengthSlider() {
    return byRatios(slider("f", chapters::tr("Focal length"), 24, 135, 1, 50, u"mm"_s))
        .typedWithin(2, 2000);
}

[[nodiscard]] inline Parameter fNumberSlider(double widest, double initial) {
    return byRatios(slider("fNumber", chapters::tr("f-number"), widest, 16, 0.1, initial));
}

} // namespace fanlight::chapters::photographs
