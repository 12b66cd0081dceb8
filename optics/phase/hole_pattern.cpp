#include "optics/phase/hole_pattern.h"

#include "optics/phase/fourier.h"

#include <bit>
#include <numeric>

namespace fanlight::optics::phase {
namespace {

using Samples = std::vector<std::complex<double>>;
constexpr int maskCells = HoleMask::cells;

/// Fresnel's integral along one axis, which is all that a square of it needs twice. It is a
/// convolution with a chirp. Far off that is Bluestein's, which gives any scale. Close by the chirp
/// is too fine to sample, so its spectrum is used, and the result has the shadow's own scale.
class FresnelAxis {
public:
    FresnelAxis(const HoleLight& light, double width, int count) : m_count(count) {
        const double in = light.size / maskCells;
        const double out = width / count;
        const double area = light.wavelength * light.distance;
        const double m = light.magnification;
        m_isNear = (std::abs(m) * light.size + width) * in > 1.2 * std::abs(area) &&
                   std::abs(m) * light.size * in > 0.3 * std::abs(area);
        const int size = m_isNear ? 2 * maskCells
                         : count <= maskCells
                             ? 2 * maskCells
                             : static_cast<int>(std::bit_ceil(0U + count + maskCells));
        m_kernel.resize(size);
        m_before.assign(maskCells, 1);
        if (m_isNear) {
            m_scale = out / (m * in);
            for (int i = 0; i < size; ++i) {
                const double frequency = (i < size / 2 ? i : i - size) / (size * in);
                m_kernel[i] = std::polar(1 / (size * std::sqrt(std::abs(m))),
                                         -pi * area / m * frequency * frequency);
            }
            return;
        }
        for (int j = 0; j < maskCells; ++j) {
            const double y = j - (maskCells - 1) / 2.0;
            m_before[j] = std::polar(1.0, pi * (m * in - out) * in * y * y / area);
        }
        for (int shift = 1 - maskCells; shift < count; ++shift) {
            const double run = shift + (maskCells - count) / 2.0;
            m_kernel[(shift + size) % size] = std::polar(in / (size * std::sqrt(std::abs(area))),
                                                         pi * in * out * run * run / area);
        }
        m_kernel = fourierTransform(m_kernel);
        // A sum over cells repeats the pattern, so only its first period is kept.
        m_scale = std::abs(out * in / area);
    }

    [[nodiscard]] bool isNear() const { return m_isNear; }

    /// Each result's own phase is left out, since the other axis has no use for it.
    [[nodiscard]] Samples operator()(Samples field) const {
        for (int j = 0; j < maskCells; ++j)
            field[j] *= m_before[j];
        const int size = static_cast<int>(m_kernel.size());
        field.resize(size);
        field = fourierTransform(field);
        for (int i = 0; i < size; ++i)
            field[i] *= m_kernel[i];
        field = fourierTransform(field, true);
        Samples result(m_count);
        for (int i = 0; i < m_count; ++i) {
            if (!m_isNear) {
                result[i] = std::abs(i - (m_count - 1) / 2.0) * m_scale < 0.5 ? field[i] : 0;
            } else if (const double at = (i - (m_count - 1) / 2.0) * m_scale;
                       std::abs(at) < maskCells - 1) {
                const double place = at + (maskCells - 1) / 2.0 + size;
                const int below = static_cast<int>(place);
                result[i] = field[below % size] +
                            (field[(below + 1) % size] - field[below % size]) * (place - below);
            }
        }
        return result;
    }

private:
    int m_count;
    bool m_isNear = false;
    double m_scale = 1; ///< A step of the result, in the mask's cells if near, and else in periods.
    Samples m_before;
    Samples m_kernel;
};

/// One row of the light on the hole.
Samples rowOf(const HoleLight& light, int row) {
    const auto placeOf = [&](int cell) { return ((cell + 0.5) / maskCells - 0.5) * light.size; };
    Samples field(maskCells);
    for (int column = 0; column < maskCells; ++column) {
        double lit = 1;
        if (light.beam) {
            const double out = length(Vec2{placeOf(row) - light.beam->middle(), placeOf(column)}) -
                               light.beam->width() / 2;
            lit = std::clamp(0.5 - out * maskCells / light.size, 0.0, 1.0);
        }
        field[column] = lit * light.mask->at(column, row);
    }
    return field;
}

} // namespace

double HoleLight::widthWith(double rings) const {
    const double own = beam ? std::min(size, beam->width() + 2 * std::abs(beam->middle())) : size;
    const double shadow = std::abs(magnification) * own;
    const double ring = wavelength * std::abs(distance) / (own * mask->detail);
    return std::max(1.3 * shadow, 2 * rings * ring * ring / (ring + shadow / 4));
}

std::vector<double> patternOf(const HoleLight& light, double width) {
    const FresnelAxis axis(light, width, patternCells);
    std::vector<Samples> columns(patternCells, Samples(maskCells));
    for (int row = 0; row < maskCells; ++row) {
        const Samples field = rowOf(light, row);
        if (std::ranges::count(field, 0.0) == maskCells)
            continue;
        const Samples spread = axis(field);
        for (int column = 0; column < patternCells; ++column)
            columns[column][row] = spread[column];
    }
    std::vector<double> pattern(std::size_t{patternCells} * patternCells);
    for (int column = 0; column < patternCells; ++column) {
        const Samples spread = axis(columns[column]);
        for (int row = 0; row < patternCells; ++row)
            pattern[row * patternCells + column] = std::norm(spread[row]);
    }
    return pattern;
}

std::vector<double> sectionOf(const HoleLight& light, double width, int count) {
    const FresnelAxis across(light, 0, 1);
    Samples middle(maskCells);
    // One point needs no transform, unless the chirp is too fine to sample.
    const double cell = light.size / maskCells;
    const double area = light.wavelength * light.distance;
    Samples chirp;
    for (int column = 0; column < maskCells && !across.isNear(); ++column)
        chirp.push_back(std::polar(cell / std::sqrt(std::abs(area)),
                                   pi * light.magnification *
                                       std::pow((column - (maskCells - 1) / 2.0) * cell, 2) /
                                       area));
    for (int row = 0; row < maskCells; ++row) {
        const Samples field = rowOf(light, row);
        middle[row] = across.isNear() ? across(field)[0]
                                      : std::inner_product(field.begin(), field.end(),
                                                           chirp.begin(), std::complex<double>());
    }
    std::vector<double> section;
    section.reserve(count);
    for (const std::complex<double> field : FresnelAxis(light, width, count)(middle))
        section.push_back(std::norm(field));
    return section;
}

} // namespace fanlight::optics::phase
