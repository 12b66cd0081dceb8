#pragma once

#include "app/render/rhi.h"

#include <string_view>
#include <tuple>

namespace fanlight::render {

/// All that tells one pipeline from another.
struct PipelineKind {
    std::string_view vertexShader;
    std::string_view fragmentShader;
    QRhiTexture::Format format = QRhiTexture::RGBA8;
    int rowsPerInstance = 0;
    std::size_t textures = 0;
    bool adds = false;
    bool isForMeshes = false;
    bool isOnWindow = false;

    [[nodiscard]] auto key() const {
        return std::tuple(vertexShader, fragmentShader, format, rowsPerInstance, textures, adds,
                          isForMeshes, isOnWindow);
    }
};

/// Built on first use and kept for as long as `rhi` is, because a software rasteriser spends
/// milliseconds and about a megabyte on each. Call it on the GUI thread.
[[nodiscard]] QRhiGraphicsPipeline* sharedPipeline(QRhi& rhi, const PipelineKind& kind,
                                                   QRhiShaderResourceBindings& layout,
                                                   QRhiRenderPassDescriptor& pass);

} // namespace fanlight::render
