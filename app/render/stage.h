#pragma once

#include "app/render/viewport.h"
#include "optics/drawing/picture.h"

#include <QImage>

namespace fanlight::render {

/// Paints what the light falls on: floor, walls, glass, mirrors and rock. It paints again only
/// when one of them has changed.
class Stage {
public:
    [[nodiscard]] const QImage& image(const optics::Picture& picture, QSize size);

private:
    QImage m_floor;
    QImage m_image;
    optics::Box m_view;
    optics::Bounds m_bounds;
    std::vector<optics::Body> m_bodies;
};

} // namespace fanlight::render
