#include "app/render/textures.h"

#include "optics/colour.h"
#include "optics/random.h"
#include "optics/vec2.h"

namespace fanlight::render {
namespace {

using optics::mix;
using optics::Rgb;

/// Smooth noise from −1 to 1 that repeats over the unit square.
class Noise {
public:
    Noise(int columns, int rows, std::uint64_t seed) : m_columns(columns), m_rows(rows) {
        optics::Random random(seed);
        for (int i = 0; i < columns * rows; ++i)
            m_values.push_back(random.between(-1, 1));
    }

    [[nodiscard]] double cell(int column, int row) const {
        return m_values[(row % m_rows) * m_columns + column % m_columns];
    }

    double operator()(double u, double v) const {
        const int column = static_cast<int>(u * m_columns);
        const int row = static_cast<int>(v * m_rows);
        const auto eased = [](double share) { return share * share * (3 - 2 * share); };
        const double across = eased(u * m_columns - column);
        return mix(mix(cell(column, row), cell(column + 1, row), across),
                   mix(cell(column, row + 1), cell(column + 1, row + 1), across),
                   eased(v * m_rows - row));
    }

private:
    int m_columns;
    int m_rows;
    std::vector<double> m_values;
};

template <class Shade>
QImage generated(int side, Rgb tint, const Shade& shadeAt) {
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const Rgb colour = tint * shadeAt(double(x) / side, double(y) / side);
            pixels[x] = qRgb(qRound(colour.r), qRound(colour.g), qRound(colour.b));
        }
    }
    return image;
}

} // namespace

const QImage& floorTexture() {
    constexpr int side = 512;
    constexpr int plates = 4;
    static const QImage image = [] {
        const Noise plate(plates, plates, 1);
        const Noise cloud(8, 8, 2);
        const Noise mottle(48, 48, 3);
        const Noise grain(256, 256, 4);
        return generated(side, {39, 42, 50}, [&](double u, double v) {
            const auto seam = [](double t) {
                const int pixel = static_cast<int>(t * side) % (side / plates);
                return pixel == 0 ? -0.2 : pixel == 1 ? 0.07 : 0.0;
            };
            return 1 + 0.025 * plate.cell(int(u * plates), int(v * plates)) + 0.03 * cloud(u, v) +
                   0.025 * mottle(u, v) + 0.05 * grain(u, v) + seam(u) + seam(v);
        });
    }();
    return image;
}

const QImage& vignetteTexture() {
    constexpr int side = 128;
    static const QImage image = [] {
        QImage shade(side, side, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const double away =
                    distance(optics::Vec2{x + 0.5, y + 0.5} / side, {0.5, 0.42}) / 0.72;
                reinterpret_cast<QRgb*>(shade.scanLine(y))[x] =
                    qRgba(0, 0, 0, qRound(76 * std::clamp((away - 0.15) / 0.85, 0.0, 1.0)));
            }
        }
        return shade;
    }();
    return image;
}

const QImage& metalTexture() {
    static const QImage image = [] {
        const Noise brushing(3, 128, 5);
        const Noise sheen(4, 4, 6);
        return generated(128, {44, 50, 62}, [&](double u, double v) {
            return 1 + 0.1 * brushing(u, v) + 0.07 * sheen(u, v);
        });
    }();
    return image;
}

const QImage& rockTexture() {
    static const QImage image = [] {
        const Noise boulders(6, 6, 7);
        const Noise pits(22, 22, 8);
        const Noise grit(96, 96, 9);
        return generated(192, {66, 64, 66}, [&](double u, double v) {
            return 1 + 0.14 * boulders(u, v) + 0.11 * pits(u, v) + 0.07 * grit(u, v);
        });
    }();
    return image;
}

} // namespace fanlight::render
