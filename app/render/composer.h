#pragma once

#include "app/render/frame.h"
#include "app/render/quality.h"
#include "app/render/stage.h"

#include <optional>

namespace fanlight::render {

/// Traces a picture and packs it for the renderer. It keeps what has not changed between frames.
class Composer {
public:
    /// `size` is the display's; the quality's scale is applied to it.
    [[nodiscard]] Frame compose(const optics::Picture& picture, QSize size, const Quality& quality);

    /// Only the beams, at exposure 1 and with nothing left out for being faint.
    [[nodiscard]] Frame composeBeams(const optics::Picture& picture, QSize size);

    /// The picture's light, at the detail that pixels of this size can show.
    [[nodiscard]] optics::Strokes strokesOf(const optics::Picture& picture, double pixel,
                                            const Quality& quality);

private:
    const optics::Geometry& buildGeometry(const optics::Picture& picture);

    Stage m_stage;
    optics::Scene m_prepared;
    std::optional<optics::Geometry> m_geometry;
    std::vector<optics::Disc> m_sceneDiscs;
    optics::Trace m_traced; ///< Of light that interferes. It is kept to spare allocations.
};

} // namespace fanlight::render
