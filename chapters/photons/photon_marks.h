#pragma once

#include "chapters/content.h"

// What the figures of photons and of light sources share.
namespace fanlight::chapters::photon_marks {

/// A photon is drawn as a short burst of waves, along `span`.
void drawPhoton(Diagram& diagram, const Line& span, double wavelength, double height,
                const Style& style);

/// Such as 5.45 × 10¹⁴. The value is above zero.
[[nodiscard]] QString withPowerOfTen(double value);
/// A readout of something that is far too large or too small for decimals.
[[nodiscard]] Readout measuredWithPower(const char* id, const QString& label, double value,
                                        const QString& unit, Role role = Role::Text);

} // namespace fanlight::chapters::photon_marks
