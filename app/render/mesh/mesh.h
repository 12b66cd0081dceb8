#pragma once

#include <QImage>

#include <array>
#include <vector>

namespace fanlight::render {

/// What a QPainter has painted, as triangles for the GPU. It is in the device's own pixels.
struct Mesh {
    struct Vertex {
        std::array<float, 2> at;
        /// Half a pixel more than its distances inside two opposite edges, which smooths both.
        std::array<float, 2> inside;
        std::array<float, 2> texel;
        QRgb colour; ///< Premultiplied.
    };

    enum class Sampling : std::uint8_t { Smooth, Blocky, Tiled };

    /// Triangles that one draw call can take.
    struct Run {
        int image = -1; ///< An index into `images`, or none.
        Sampling sampling = Sampling::Smooth;
        QRect clip;
        std::uint32_t firstIndex = 0;
    };

    QSize size;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Run> runs;
    std::vector<QImage> images; ///< In RGB32 or ARGB32_Premultiplied.
};

} // namespace fanlight::render
