#pragma once

#include "optics/solid/corridors.h"
#include "optics/solid/wavelengths.h"
#include "optics/solid/world.h"

// A world as the tracer's loops read it: in single precision, measured from the observer so that
// it is most exact there, and with a table for whatever depends on wavelength.
namespace fanlight::optics::solid {

struct Float3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

[[nodiscard]] inline Float3 rounded(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// Where a table starts in `Stage::tables`.
using Table = int;
inline constexpr Table noTable = -1;

/// A profile out to a radius. Its terms are of the height over that radius, so they stay in range.
struct ReadyProfile {
    float curvature = 0;
    float conic = 0;
    std::array<float, 8> terms{};
    int termCount = 0;
    float radiusSquared = 1;
    float lowest = 0; ///< The range of its sag.
    float highest = 0;
};

struct ReadyFace {
    enum class Form : std::uint8_t { Ring, Card, Cap, Wall, Asphere, Tube, Lid };
    enum class Does : std::uint8_t { Stop, Refract, Coat, Scatter };
    Form form = Form::Ring;
    Does does = Does::Stop;
    bool isCutAway = false;
    bool isOfLens = false;
    /// Whether nothing glows, or could turn light, in front of it and behind it.
    std::array<bool, 2> facesDark{};
    Float3 origin;
    Float3 axis;
    Float3 across;
    Float3 deep; ///< To the right, as seen from where its axis points.
    ReadyProfile profile;
    float from = 0;
    float to = 0;
    float depth = 0;
    float slope = 0; ///< How fast a tube widens.
    float holeOffset = 0;
    float reach = 0;     ///< From its origin to its furthest point.
    float tolerance = 0; ///< How far rounding may move it.
    int outline = -1;
    int volume = -1;
    int outward = 0;
    std::vector<int> neighbours;       ///< The volumes that may lie on either side, in order.
    std::array<Corridor, 2> corridors; ///< Along its axis, and against it.
    /// What it gives off, or reflects. The tables of what it passes, and its band, follow.
    Table table = noTable;
};

/// A piece of an outline.
struct ReadyEdge {
    Float3 from;
    Float3 to;
    ReadyFace curve;
};

/// A graded index at the corners of a grid's cells, with the gradient of its logarithm.
struct IndexGrid {
    static constexpr int side = 129;
    Float3 corner;
    Float3 cellsPerLength;
    std::vector<float> index;
    std::vector<float> slopeX;
    std::vector<float> slopeY;
    std::vector<float> absorption;
};

struct ReadyVolume {
    int outline = -1; ///< If it is extruded.
    float depth = 0;
    Float3 origin;
    Float3 axis;
    ReadyProfile front;
    ReadyProfile back;
    float thickness = 0;
    Table index = noTable;
    Table absorption = noTable;
    bool reflects = true;
    IndexGrid grid; ///< It is empty unless the glass is graded.
};

/// A box round some faces. Its first child follows it, and lies lower along `splitAxis`.
struct Node {
    Float3 low;
    Float3 high;
    int secondChild = 0;
    int splitAxis = 0;
    int face = -1; ///< If it has no children.
};

struct Stage {
    /// With `only`, every ray has that wavelength.
    Stage(std::shared_ptr<const World> given, Vec3 observer, std::optional<double> only = {});

    std::shared_ptr<const World> world;
    Vec3 centre;
    Wavelengths wavelengths;
    std::vector<ReadyFace> faces; ///< In the world's order.
    std::vector<ReadyVolume> volumes;
    std::vector<std::vector<ReadyEdge>> outlines;
    std::vector<Node> nodes;
    std::vector<int> atCentre; ///< The volumes that a ray from near the centre may start in.
    std::vector<float> tables;
    std::array<Table, 3> pigments{};
    std::array<Table, 3> weights{};
    Table daylight = noTable;
    Table sky = noTable;
    bool tracksPolarisation = false;
};

} // namespace fanlight::optics::solid
