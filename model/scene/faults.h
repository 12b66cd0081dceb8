#pragma once

#include "model/scene/document.h"

// The file reader and the editor share these checks, so whatever can be built can be opened again.
namespace fanlight::scene {

inline constexpr int maxDetectors = 100;
inline constexpr int maxImagingParts = 16;
inline constexpr int maxOverlaps = 1'000'000;

[[nodiscard]] std::optional<Fault> findFault(const Element& element,
                                             const std::optional<optics::Bounds>& bounds);

/// Counts a scene's elements against its limits.
class Tally {
public:
    [[nodiscard]] std::optional<Fault> add(const Element& element);

private:
    [[nodiscard]] std::optional<Fault> count(const Element& element);

    double m_work = 0;
    double m_rays = 0;
    std::size_t m_points = 0;
    std::size_t m_parts = 0;
    int m_detectors = 0;
    int m_imaging = 0;
};

/// Finds whether the scene's edges overlap each other past the limit. They are cut wherever they
/// meet, so a heap of them costs the square of its size.
[[nodiscard]] std::optional<Fault> findSelfIntersection(const Document& document);

/// Elements that are the same in `checked` are taken to be free of faults.
[[nodiscard]] std::optional<Fault> findFault(const Document& document,
                                             const Document& checked = {});

/// Names each real material that a source's wavelength lies outside the measurements of.
[[nodiscard]] QStringList unmeasuredIndicesIn(const Document& document);

} // namespace fanlight::scene
