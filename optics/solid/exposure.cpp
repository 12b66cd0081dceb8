#include "optics/solid/exposure.h"

#include "optics/solid/grain.h"

namespace fanlight::optics::solid {
namespace {

Vec3 placeOf(const Observer& observer) {
    const auto* sensor = std::get_if<Sensor>(&observer);
    return sensor != nullptr ? sensor->centre : std::get<Viewpoint>(observer).at;
}

/// It is the mean of a small patch, so that it hardly changes with the picture's size or grain.
double peakOf(const Bitmap& light) {
    const int side = std::max(1, light.rows / 48);
    double peak = 0;
    for (int row = 0; row + side <= light.rows; row += side) {
        for (int column = 0; column + side <= light.columns; column += side) {
            Rgb sum;
            for (int i = 0; i < side * side; ++i)
                sum = sum + light.at(column + i % side, row + i / side);
            peak = std::max(peak, sum.largest() / (side * side));
        }
    }
    return peak;
}

/// Bright light bends smoothly toward white, as it does on film.
Rgb softened(Rgb colour) {
    constexpr double knee = 0.8;
    const auto bent = [](double light) {
        return light < knee ? light : 1 - (1 - knee) * (1 - knee) / (light + 1 - 2 * knee);
    };
    colour = clipped(colour) + white * (0.06 * std::max(0.0, colour.largest() - 1));
    return {bent(colour.r), bent(colour.g), bent(colour.b)};
}

} // namespace

void inTurn(int count, const std::function<void(int)>& task) {
    for (int i = 0; i < count; ++i)
        task(i);
}

Exposure::Exposure(Shot shot, double aspect)
    : m_shot(std::move(shot)), m_aspect(aspect), m_stage(m_shot.world, placeOf(m_shot.observer)) {
    if (auto* sensor = std::get_if<Sensor>(&m_shot.observer)) {
        Aiming aiming = aimFrom(m_stage, *sensor, aspect);
        *sensor = aiming.sensor;
        m_aims = std::move(aiming.aims);
        m_openness = aiming.openness > 0 ? aiming.openness : pi;
    }
}

void Exposure::begin(int columns, int rows) {
    m_columns = columns;
    m_rows = rows;
    m_nextRow = m_passes = 0;
    m_sums.assign(static_cast<std::size_t>(columns) * rows, {});
}

bool Exposure::advance(int mostRows, const ForEach& forEach) {
    const int count = std::min(mostRows, m_rows - m_nextRow);
    forEach(count, [this](int i) {
        const int row = m_nextRow + i;
        exposeRow({m_stage, m_shot.observer, m_aims, m_columns, m_rows, m_aspect, row, m_passes},
                  &m_sums[static_cast<std::size_t>(m_columns) * row]);
    });
    m_nextRow = (m_nextRow + count) % m_rows;
    m_passes += m_nextRow == 0 ? 1 : 0;
    return m_nextRow == 0;
}

void Exposure::take(int columns, int rows, int samples, const ForEach& forEach) {
    begin(columns, rows);
    while (m_passes * bundleRays < samples)
        advance(rows, forEach);
}

double Exposure::raysPerPixel() const {
    double bundles = std::holds_alternative<Sensor>(m_shot.observer) ? 0 : 1;
    for (const Aim& aim : m_aims)
        bundles += aim.hasStrays ? 1 + 1.0 / Aim::strayPasses : 1;
    return bundleRays * bundles * static_cast<double>(m_stage.wavelengths.groups.size());
}

Bitmap Exposure::light() const {
    Bitmap light{m_columns, m_rows};
    const double share = 1.0 / std::max(1, m_passes);
    std::ranges::transform(m_sums, light.pixels.begin(), [&](const PixelSum& sum) {
        return Rgb{sum.red, sum.green, sum.blue} * share;
    });
    return light;
}

Bitmap Exposure::finished() const {
    Bitmap picture = m_passes > 1 ? withoutGrain(m_sums, m_columns, m_passes) : light();
    const Tone& tone = m_shot.tone;
    double gain = 1 / (tone.white > 0 ? tone.white : m_openness);
    if (const double peak = tone.adaptation > 0 || tone.dims ? gain * peakOf(picture) : 0; peak > 0)
        gain *= peak < 1    ? std::min(tone.mostGain, std::pow(peak, -tone.adaptation))
                : tone.dims ? 1 / peak
                            : 1;
    const Bitmap& overlay = m_shot.overlay;
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            Rgb& pixel = picture.at(column, row);
            pixel = softened(pixel * (gain * tone.gain));
            if (!overlay.pixels.empty())
                pixel = pixel + overlay.at(column * overlay.columns / m_columns,
                                           row * overlay.rows / m_rows);
        }
    }
    return picture;
}

} // namespace fanlight::optics::solid
