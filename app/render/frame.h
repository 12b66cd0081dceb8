#pragma once

#include "optics/drawing/picture.h"

#include <QImage>

#include <array>

namespace fanlight::render {

/// Four floats: one vertex attribute, or one row of uniforms.
using Row = std::array<float, 4>;

template <class... Numbers>
constexpr Row row(Numbers... numbers) {
    return {static_cast<float>(numbers)...};
}

/// A picture that is ready for the GPU: in pixels, with each list holding the rows that its vertex
/// shader names. It shares nothing with the scene, so it can cross to the render thread.
struct Frame {
    QSize size;
    QSize veilSize; ///< Of the blurred buffers. It ignores the render scale, so halos keep their
                    ///< size.
    optics::Box view;
    optics::Look look;
    QImage stage; ///< RGBA8888 at `size`. Empty for the beams alone.

    std::vector<Row> lines;
    std::vector<Row> wedges;
    std::vector<Row> glows;
    std::vector<Row> maskTriangles;
    std::vector<Row> dust;
    std::vector<Row> sights;
    Row sightShape{};
};

} // namespace fanlight::render
