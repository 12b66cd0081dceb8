#pragma once

#include "optics/drawing/strokes.h"
#include "optics/sight.h"

namespace fanlight::optics {

enum class FanStyle : std::uint8_t { Continuous, Lines };
enum class ToneMap : std::uint8_t { Clip, Aces, Agx };

/// How traced light becomes a finished frame.
struct Look {
    double exposure = 8;
    ToneMap toneMap = ToneMap::Aces;
    bool bloom = true;
    bool streak = true;
    bool lightsStage = true; ///< Light spills on the floor and the glass, and shows in the haze.
    bool flares = true;
    double seconds = 0; ///< Moves the haze and the sparks.
};

/// A soft spot of light that is not traced: an engine, a blast, a puff of smoke.
struct Glow {
    Circle extent;
    Rgb colour;
    double sharpness = 0; ///< Gathers the light toward its middle.
    double ring = 0;      ///< The brightest radius, as a share of the whole.
    double spikes = 0;
};

/// A laser sight's four layers, and what they can light.
struct Sights {
    struct Layers {
        bool line = true;
        bool hitGlow = true;
        bool dust = true;
        bool wreckage = true;
    };
    std::vector<std::vector<SightLeg>> paths;
    Rgb colour{1, 0.12, 0.08};
    Layers layers;
    std::vector<Glow> dust; ///< Only the green channel counts, as density.
};

/// All that the renderer shows, in scene units.
struct Picture {
    Scene scene;
    std::vector<Disc> hulls; ///< They stop light, but whoever owns the picture draws them.
    Box view;
    FanStyle fans = FanStyle::Continuous;
    bool fixedRays = false; ///< Otherwise the quality setting picks each white laser's ray count.
    Look look;
    std::vector<Glow> glows;
    std::vector<BeamLine> sparks;  ///< Their flux is not scaled by the exposure.
    std::vector<Polygon> wreckage; ///< Lies behind the light, and is drawn by the owner.
    Sights sights;
    /// For a view that zooms freely: the length to draw as the arena draws one unit. Beams then
    /// keep one width, and are thinned out if there are too many to draw promptly.
    std::optional<double> zoomUnit;
    bool hasPlates = false; ///< Straight mirrors and gratings are drawn as solid things.
};

/// For reduced motion: the haze stands still, no sparks fly from a hit, and nothing flashes.
inline void calmDown(Picture& picture) {
    const auto dimmed = [](Rgb light) {
        return light * (1 / std::max(1.0, 2.5 * light.largest()));
    };
    picture.look.seconds = 0;
    for (Glow& glow : picture.glows)
        glow.colour = dimmed(glow.colour);
    for (BeamLine& spark : picture.sparks)
        spark.flux = dimmed(spark.flux);
}

} // namespace fanlight::optics
