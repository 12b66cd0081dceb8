#pragma once

#include "chapters/content.h"
#include "optics/phase/interference.h"

// The interferometers of this chapter, on benches in millimetres. Each has its first splitter at
// the origin, and takes light from the left.
namespace fanlight::chapters::two_arms {

/// The length of each of Michelson's arms.
inline constexpr double arm = 70;
/// Mach and Zehnder's arms meet again here.
inline constexpr Vec2 meeting{140, 80};

/// A part through `at` that slopes up to the right.
[[nodiscard]] Span slantedAt(Vec2 at);
/// A card across a beam.
[[nodiscard]] scene::Absorber cardOn(const Line& line);

/// The mirror on the right is moved back by `shift` nanometres, and turned by `tilt` milliradians.
/// The light leaves downward, to a screen that is one arm's length away.
[[nodiscard]] scene::Document michelsonBench(const scene::Element& source, double shift,
                                             double tilt = 0);
/// It has only the first splitter and the mirrors. The lower mirror is on `screws`.
[[nodiscard]] scene::Document machZehnderBench(const scene::Element& source,
                                               const scene::FineScrews& screws);

/// Traces a bench with its phases, and reads the light that crosses each line toward its left.
[[nodiscard]] std::vector<WaveDetection> readLight(const scene::Document& bench,
                                                   const std::vector<Line>& lines, int bins = 1);

/// A beam that glows with this share of the laser's power.
void drawGlowingBeam(Diagram& diagram, const std::vector<Vec2>& points, Rgb colour, double share);
void drawSplitter(Diagram& diagram, Vec2 at);
/// The lamp, the first splitter, the mirrors and the two paths, but for the top of the upper path.
void drawMachZehnder(Diagram& diagram, Rgb colour);

/// The parameter "photons", which plays up to `most`.
[[nodiscard]] Parameter photonsSlider(double most, double initial);

} // namespace fanlight::chapters::two_arms
