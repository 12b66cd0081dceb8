#pragma once

#include "app/render/frame.h"
#include "app/render/mesh/canvas.h"
#include "app/render/viewport.h"

namespace fanlight::render {

/// Paints what the light falls on: floor, walls, glass, mirrors and rock. It paints again only
/// when one of them has changed.
class Stage {
public:
    [[nodiscard]] const StagePicture& paint(const optics::Picture& picture, QSize size);

private:
    std::unique_ptr<Canvas> m_canvas = std::make_unique<Canvas>();
    StagePicture m_picture;
    optics::Box m_view;
    optics::Bounds m_bounds;
    std::vector<optics::Body> m_bodies;
};

} // namespace fanlight::render
