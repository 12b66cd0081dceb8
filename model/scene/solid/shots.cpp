#include "model/scene/solid/shots.h"

#include "model/scene/images/inset_frame.h"
#include "model/scene/lit_parts.h"

namespace fanlight::scene {
namespace {

using optics::Bitmap, optics::Rgb;
using optics::solid::Opening, optics::solid::Sensor, optics::solid::Tone;

Bitmap stripesOn(const Sensor& sensor, const TracedLight& lamps) {
    Bitmap stripes{6, 120};
    optics::Detection found =
        detect({{onPage(sensor.centre - sensor.up), onPage(sensor.centre + sensor.up)},
                2 * length(sensor.up) / stripes.rows},
               lamps.geometry, lamps.traced);
    // People see faint spectral lines beside a bright one, so the range is narrowed.
    for (Rgb& colour : found.colours)
        colour = colour.largest() > 0 ? colour * (1 / std::sqrt(colour.largest())) : Rgb{};
    const double peak = std::ranges::max(found.colours, {}, &Rgb::largest).largest();
    if (!(found.power > 0 && peak > 0))
        return {};
    const double gain = std::min(1.0, 2 * std::sqrt(found.power / lamps.traced.emitted())) / peak;
    for (int row = 0; row < stripes.rows; ++row)
        for (int column = 1; column < stripes.columns - 1; ++column)
            stripes.at(column, row) = found.colours[row] * gain;
    return stripes;
}

/// An eye adapts to the light. A screen's picture dims with it, though less than in proportion.
Tone toneOf(const Element& part, double brightness) {
    if (const auto* camera = part.as<Camera>())
        return {.gain = camera->exposure};
    if (part.as<Eye>() != nullptr)
        return {.adaptation = 1, .mostGain = 12, .dims = true, .gain = 1.15};
    return {.white = optics::pi / 16 / (brightness * brightness),
            .adaptation = 0.7,
            .dims = true,
            .gain = 1.15};
}

} // namespace

void addSolids(optics::solid::World& world, const Document& document, const OpticalForm& form,
               const TracedLight* lamps) {
    const std::vector<optics::Body>& bodies = form.scene.bodies;
    const Box room = boundingBox(document).grown(minSize);
    world.overlap = document.overlap;
    for (std::size_t index = 0; const Element& part : document.parts) {
        const int first = form.firstBodies[index++];
        const auto end =
            index < document.parts.size() ? bodies.begin() + form.firstBodies[index] : bodies.end();
        const std::size_t firstFace = world.faces.size();
        part.addSolid({world, {bodies.begin() + first, end}, room});
        const Rgb lit = lamps != nullptr && part.as<Matt>() != nullptr
                            ? colourScatteredBy(*lamps, first)
                            : Rgb{};
        if (lit.largest() > 0)
            for (optics::solid::Face& face : std::span(world.faces).subspan(firstFace))
                face.covering = optics::solid::luminous({}, {}, lit);
    }
    if (document.bounds && document.bounds->edge == optics::Edge::Mirror && !world.isRoomLit)
        for (std::size_t side = 0; side < 4; ++side)
            world.addExtruded(optics::Mirror{outlineOf(document.bounds->box).side(side),
                                             document.bounds->reflectance});
}

optics::solid::World buildWorld(const Document& document) {
    optics::solid::World world;
    addSolids(world, document, buildOpticalForm(document));
    return world;
}

Sensor sensorOf(const Element& part) {
    const auto facing = [](Vec2 centre, Vec2 gaze, double height) {
        // The image is upside down on the sensor, so the picture's top is at the sensor's bottom.
        const Line line = uprightLineOf({{}, leftOf(gaze) * (height / 2)});
        return Sensor{lifted(centre), lifted(gaze), lifted(line.from - line.to), true};
    };
    if (const auto* camera = part.as<Camera>()) {
        Sensor sensor = facing(camera->sensorCentre(), camera->gaze(), camera->sensor);
        if (camera->hasLens)
            sensor.only = Opening{lifted(camera->at), sensor.normal, camera->gap() / 2};
        return sensor;
    }
    if (const auto* eye = part.as<Eye>()) {
        const Line retina = eye->retina();
        Sensor sensor = facing(mix(retina.from, retina.to, 0.5), directionAt(radians(eye->angle)),
                               distance(retina.from, retina.to));
        sensor.only = Opening{lifted(eye->place(Eye::Real::lensDepth, 0)), sensor.normal,
                              eye->pupil / 2 + eye->scale()};
        return sensor;
    }
    const Line line = uprightLineOf(std::get<Line>(part.shape()));
    const Vec2 up = (line.to - line.from) / 2;
    return {.centre = lifted(line.from + up),
            .normal = lifted(unit(leftOf(up))),
            .up = lifted(up),
            .isTwoSided = true};
}

optics::solid::Shot shotFrom(const Imaging& imaging, int part, const TracedLight* lamps) {
    const Document& document = imaging.given();
    const Element& taker = document.parts[part];
    const bool seesMatt = taker.as<Screen>() == nullptr && has<Matt>(document);
    const Sensor sensor = sensorOf(taker);
    optics::solid::World world;
    if (has<Object>(document) || seesMatt)
        addSolids(world, document, imaging.form(), seesMatt ? lamps : nullptr);
    const int samples = world.faces.empty() ? 1 : optics::solid::Shot().samples;
    return {std::move(world),
            sensor,
            toneOf(taker, document.display.brightness),
            samples,
            optics::solid::Shot().mostPixels,
            lamps != nullptr && !seesMatt ? stripesOn(sensor, *lamps) : Bitmap()};
}

} // namespace fanlight::scene
