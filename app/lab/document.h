#pragma once

#include "app/lab/part.h"

#include <QCoreApplication>

namespace fanlight::lab {

inline constexpr int maxParts = 10'000;
inline constexpr int maxPoints = 20'000;
inline constexpr int maxDepth = 1'000'000;
inline constexpr int maxDetectors = 100;
inline constexpr int maxOverlaps = 1'000'000;
inline constexpr int maxBins = 100'000;
inline constexpr int maxTextLength = 4'000;
inline constexpr double dimmest = 1e-6;
inline constexpr double brightest = 1e6;

/// The share of a ray's starting power below which it is measured, but not drawn.
inline constexpr double faintestShown = 0.002;

/// How a scene is shown. None of it changes the light.
struct Display {
    bool diagram = false;
    bool arrows = false;
    bool normals = false;
    bool extended = false;
    double brightness = 1;
    friend bool operator==(const Display&, const Display&) = default;
};

/// A scene as people edit and save it.
struct Document {
    QString title;
    QString note;
    std::optional<optics::Bounds> bounds; ///< Empty for space without end.
    optics::Limits limits;
    optics::PolarisationModel polarisation = optics::PolarisationModel::Averaged;
    optics::Overlap overlap = optics::Overlap::Later;
    std::optional<Box> view;
    Display display;
    std::vector<Part> parts;
    friend bool operator==(const Document&, const Document&) = default;
};

/// What the lab starts from: polarisation is tracked, and light is followed far.
[[nodiscard]] Document emptyBench();

/// Why something cannot be traced or saved.
struct Fault {
    const char* key = ""; ///< Where a file would have it.
    QString cause;
};

/// The file reader and the editor share these checks, so whatever can be built can be opened again.
[[nodiscard]] std::optional<Fault> faultIn(const Part& part,
                                           const std::optional<optics::Bounds>& bounds);

/// Counts a scene's parts against its limits.
class Tally {
    Q_DECLARE_TR_FUNCTIONS(fanlight::lab::Tally)

public:
    [[nodiscard]] std::optional<Fault> add(const Part& part);

private:
    double m_rays = 0;
    std::size_t m_points = 0;
    std::size_t m_parts = 0;
    int m_detectors = 0;
};

/// Edges are cut wherever they meet, so a heap of them costs the square of its size.
[[nodiscard]] std::optional<Fault> tangleIn(const Document& document);

/// It takes the parts of `sound` to be free of faults already.
[[nodiscard]] std::optional<Fault> faultIn(const Document& document, const Document& sound = {});

} // namespace fanlight::lab
