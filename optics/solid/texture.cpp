#include "optics/solid/texture.h"

namespace fanlight::optics::solid {

std::int32_t Texture::packed(Rgb colour) const {
    const auto level = [&](double light) {
        return light > 0 ? static_cast<std::int32_t>((levels + 0.99) *
                                                     std::sqrt(std::min(light / brightest, 1.0)))
                         : 0;
    };
    return level(colour.r) << 20 | level(colour.g) << 10 | level(colour.b);
}

SharedTexture paintTexture(int columns, int rows, double brightest,
                           const std::function<std::optional<Rgb>(Vec2)>& colourAt) {
    Texture texture{columns, rows, brightest};
    texture.cells.reserve(static_cast<std::size_t>(columns) * rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::optional<Rgb> colour =
                colourAt({(2 * column + 1.0) / columns - 1, (2 * row + 1.0) / rows - 1});
            texture.cells.push_back(colour ? texture.packed(*colour) : Texture::hole);
        }
    }
    return std::make_shared<const Texture>(std::move(texture));
}

} // namespace fanlight::optics::solid
