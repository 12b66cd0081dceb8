#pragma once

#include "app/render/mesh/mesh.h"
#include "optics/drawing/picture.h"

#include <array>
#include <memory>

namespace fanlight::render {

/// Four floats: one vertex attribute, or one row of uniforms.
using Row = std::array<float, 4>;

template <class... Numbers>
constexpr Row row(Numbers... numbers) {
    return {static_cast<float>(numbers)...};
}

/// The pixels from one texel to the next, in the soft light and in the spill. finish.frag has both.
inline constexpr int softStep = 2;
inline constexpr int spillStep = 8;

/// What the light falls on.
struct StagePicture {
    std::shared_ptr<const Mesh> mesh; ///< There is none for the beams alone.
    std::weak_ptr<const Mesh> before; ///< An earlier one, which differs only within `changed`.
    QRect changed;
};

/// A picture that is ready for the GPU: in pixels, with each list holding the rows that its vertex
/// shader names. It shares nothing with the scene, so it can cross to the render thread.
struct Frame {
    QSize size;
    QSize bloomSize; ///< It ignores the render scale, so that halos keep their size.
    optics::Box view;
    optics::Look look;
    bool halfFloats = false; ///< Whether sums of light may be rounded to half floats.
    StagePicture stage;

    std::vector<Row> lines;
    std::vector<Row> wedges;
    std::vector<Row> softLines; ///< These two are in the soft light's own texels.
    std::vector<Row> softWedges;
    std::vector<Row> glows;
    std::vector<Row> maskTriangles;
    std::vector<Row> dust;
    std::vector<Row> sights;
    Row sightShape{};

    /// The size of a texture with a texel centred on every `step`th pixel corner, from the top
    /// left.
    [[nodiscard]] QSize gridSize(int step) const {
        return {(size.width() + step - 1) / step + 1, (size.height() + step - 1) / step + 1};
    }
};

} // namespace fanlight::render
