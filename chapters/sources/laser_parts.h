#pragma once

#include "chapters/photons/photon_marks.h"

// The atoms and the mirrors that all the figures of a laser share.
namespace fanlight::chapters::laser_parts {

/// In nanometres.
inline constexpr double laserWavelength = 633;
/// How many times stronger light becomes in one crossing of the tube, if every atom is excited.
inline constexpr double fullGain = 4;

inline void drawAtom(Diagram& diagram, const Circle& atom, bool isExcited) {
    // Twelve sides look round at this size, and a figure may have hundreds of atoms.
    std::vector<Vec2> rim(12);
    for (std::size_t i = 0; i < rim.size(); ++i)
        rim[i] = atom.centre + directionAt(pi * static_cast<double>(i) / 6) * atom.radius;
    diagram.path(std::move(rim), isExcited ? filled(Role::Accent) : filled(Role::Muted, 0.45));
}

/// An upright mirror, which looks more solid the more it reflects.
inline void drawEndMirror(Diagram& diagram, const Box& box, double reflected) {
    const auto given = drawAs(Fact::Given, diagram);
    diagram.outline(outlineOf(box),
                    {.ink = Role::Glass, .width = 1.3, .fill = 0.1 + 0.8 * reflected * reflected});
}

} // namespace fanlight::chapters::laser_parts
