#pragma once

#include "model/scene/band.h"
#include "model/scene/focusing_span.h"

namespace fanlight::scene {

struct IdealMirror : FocusingSpan {
    Band band;

    static constexpr auto type = "ideal-mirror";
    static constexpr Category category = Category::Mirrors;
    static QString title() { return scene::tr("Ideal mirror"); }
    static std::vector<Offer<IdealMirror>> offers() { return {{60, type, scene::tr("Ideal"), {}}}; }

    void describe(Fields& fields) {
        describePlace(fields);
        band.describe(fields, Need::Optional);
    }
    void addTo(optics::Scene& scene) const {
        scene.bodies.emplace_back(
            optics::Film{shape(), {1, 0, 0, band.optical(), 1 / focalLength}});
    }
    optics::CardinalPoints cardinalPoints() const { return cardinalPointsAs(true); }
    void draw(const Canvas& canvas) const { drawSign(canvas, band.ink()); }
    QString addWaveForm(optics::Scene&) const {
        return scene::tr("Use a parabolic mirror instead.");
    }
    void illustrate(const Canvas& canvas) const {
        // As in a textbook, only its ends are curled, since the rays turn in one plane.
        std::vector<Vec2> face;
        for (int i = -20; i <= 20; ++i)
            face.push_back(pivot() + along() * (length() * i / 40) +
                           leftOf(along()) *
                               (1.6 * drawnSag(canvas.pixel) * std::pow(i / 20.0, 6)));
        drawMirror(canvas.diagram, face);
    }
    bool operator==(const IdealMirror&) const = default;
};

} // namespace fanlight::scene
