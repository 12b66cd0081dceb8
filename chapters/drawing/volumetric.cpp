#include "chapters/content.h"

namespace fanlight::chapters::volumetric_figure {

constexpr double cameraDistance = 5.2;

void orbit(Vec2 moved, Values& values) {
    values.snap("azimuth", degrees(wrapped(radians(values["azimuth"] + 120 * moved.x))));
    values.snap("elevation", values["elevation"] - 90 * moved.y);
}

FigureOutput show(const Values& values) {
    // At an azimuth and elevation of zero, the camera looks straight down the beam.
    const Vec2 around = directionAt(radians(values["azimuth"]));
    const Vec2 up = directionAt(radians(values["elevation"]));
    const Vec3 towardCamera{around.x * up.x, up.y, around.y * up.x};
    Volume volume{.title = tr("Volumetric"),
                  .camera = towardCamera * cameraDistance,
                  .orthographic = values.isOn("orthographic"),
                  .solid = values["solid"],
                  .fade = values["fade"],
                  .noise = values["noise"],
                  .seconds = values["time"],
                  .orbit = orbit};
    Volume ribbon = volume;
    ribbon.title = tr("Flat ribbon");
    ribbon.ribbon = true;

    const Vec3 eye{0.9, 1.1, values["probe"]};
    const Vec3 view{-0.6, -0.8, 0};
    const Approach nearest =
        closestApproach(eye, view, {-Volume::halfLength}, {Volume::halfLength});
    if (values.isOn("construction"))
        volume.construction = {eye, eye + view * 2.2, nearest};
    const double density = beamDensity(nearest.gap(), volume.solid, volume.fade);
    const Radians offAxis =
        angleOf({towardCamera.x, length(Vec3{0, towardCamera.y, towardCamera.z})});
    return {{{volume}, {ribbon}},
            {measured("viewAngle", tr("Camera to axis"), degrees(offAxis), 0, u"°"_s),
             measured("gap", tr("Closest approach"), nearest.gap(), 2, tr("units"), Role::Loss),
             fraction("density", tr("Density there"), density)},
            std::min(offAxis, pi - offAxis) < radians(12)
                ? tr("Seen end-on, the volumetric beam is a full disc. The "
                     "ribbon has shrunk to a sliver.")
                : tr("From %1 off the axis, the ribbon still passes for a beam. "
                     "It fails only when you look along it.")
                      .arg(inDegrees(offAxis, 0))};
}

const Listed listed([] {
    Parameter time = slider("time", tr("Time"), 0, 20, 0.01, 0, u"s"_s);
    time.playSeconds = 20;
    return Figure{u"volumetric"_s,
                  9,
                  tr("A beam that you can look down"),
                  tr("Drag to orbit"),
                  {slider("azimuth", tr("Round the beam"), -180, 180, 0.1, 52, u"°"_s),
                   slider("elevation", tr("Above it"), -80, 80, 0.1, 14, u"°"_s),
                   slider("solid", tr("Solid width"), 0, 0.25, 0.01, 0.03, tr("units")),
                   slider("fade", tr("Fade width"), 0.02, 0.5, 0.01, 0.42, tr("units")),
                   slider("noise", tr("Noise"), 0, 1, 0.01, 0.7), time,
                   slider("probe", tr("Line of sight"), 0, 0.8, 0.01, 0.3, tr("units")),
                   toggle("construction", tr("Construction"), true),
                   toggle("orthographic", tr("Orthographic"), false)},
                  show};
});

} // namespace fanlight::chapters::volumetric_figure
