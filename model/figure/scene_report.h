#pragma once

#include "model/figure/figure.h"
#include "model/scene/measurement.h"

// A measured scene in the terms of a figure, for export and for screen readers.
namespace fanlight::scene {

[[nodiscard]] std::vector<model::Readout> ledgerReadouts(const optics::Ledger& ledger);
[[nodiscard]] QString summaryOf(const Document& document, const Measurement& measured);

/// As much of the view as a ray diagram's parts, images, foci and words take up, with a margin.
[[nodiscard]] Box trimView(const Document& document);

/// The bench in `view`, beside its graph or its first detector's profile. The panels will be
/// `width` by `height` pixels together. Waves are drawn on `paper`.
[[nodiscard]] model::FigureOutput reportOn(Document document, double width, double height,
                                           optics::Rgb paper = {});

} // namespace fanlight::scene
