#include "optics/phase/superposition.h"

namespace fanlight::optics::phase {
namespace {

/// Past this many coherence lengths, fringes are under a ten-thousandth of their depth.
constexpr double coherenceReach = 3;

/// With more waves than this in a coherence length, the furthest apart add as powers.
constexpr std::size_t mostPartners = 400;
constexpr std::size_t fewFields = 8;

/// A front's own folds would interfere only near a caustic, where rays cannot say how. Nor does
/// what an edge left of a front interfere with what it took, since they share out its power.
bool mayInterfere(const Wave* a, const Wave* b) {
    if (a == nullptr || b == nullptr)
        return true;
    const bool isFrontA = a->kind != Wave::Kind::Beamlets;
    const bool isFrontB = b->kind != Wave::Kind::Beamlets;
    if (isFrontA && isFrontB)
        return a->route != b->route;
    return !(isFrontA && a->isPartial) && !(isFrontB && b->isPartial);
}

double visibilityOf(const Field& a, const Field& b, const Monochrome& light) {
    const double delay = b.delay - a.delay;
    const double late = std::pow(delay / light.coherence, 2);
    // The last factor is van Cittert and Zernike's, for the width of the source.
    return (late < 1e-3 ? 1 - late : std::exp(-late)) * sinc(pi * delay * light.bandwidth) *
           sinc(pi * (b.launch - a.launch) * light.sourceWidth / light.wavelength);
}

bool areAlike(const Field& a, const Field& b, const Monochrome& light, double cellWidth) {
    return (b.delay - a.delay) * (1 / light.coherence + light.bandwidth) < 0.005 &&
           std::abs(b.slope - a.slope) * cellWidth +
                   std::abs(b.launch - a.launch) * light.sourceWidth <
               0.005 * light.wavelength &&
           std::abs(a.cover.from - b.cover.from) + std::abs(a.cover.to - b.cover.to) < 1e-4 &&
           mayInterfere(a.wave, b.wave);
}

} // namespace

Superposition superpose(std::span<Field> fields, const Monochrome& light, double cellWidth) {
    if (!std::ranges::is_sorted(fields, {}, &Field::delay))
        std::ranges::sort(fields, {}, &Field::delay);
    thread_local std::vector<Jones> own;
    thread_local std::vector<double> sizes;
    own.clear();
    sizes.clear();
    Superposition sum;
    // A cavity's echoes are many, but most are so alike that they can be added before the pairs
    // are.
    std::size_t count = 0;
    for (const Field& field : fields) {
        const Jones jones = field.jones->times(field.amplitude, field.amplitude);
        const double size = std::sqrt(std::norm(field.amplitude));
        sum.apart += size * size;
        if (fields.size() > fewFields && count > 0 &&
            areAlike(fields[count - 1], field, light, cellWidth)) {
            own.back().add(jones, 1);
            sum.swing += 2 * size * sizes.back();
            sizes.back() += size;
            continue;
        }
        fields[count++] = field;
        own.push_back(jones);
        sizes.push_back(size);
    }
    fields = fields.first(count);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& a = fields[i];
        Jones later;
        later.add(own[i], 0.5);
        for (std::size_t j = i + 1; j < std::min(fields.size(), i + mostPartners) &&
                                    fields[j].delay - a.delay < coherenceReach * light.coherence;
             ++j) {
            const Field& b = fields[j];
            const double shared =
                std::min(a.cover.to, b.cover.to) - std::max(a.cover.from, b.cover.from);
            if (shared <= 0 || !mayInterfere(a.wave, b.wave))
                continue;
            const double visibility =
                visibilityOf(a, b, light) *
                (shared < 1 ? shared / std::sqrt(a.cover.width() * b.cover.width()) : 1);
            const double frequency = std::abs(b.slope - a.slope) / light.wavelength;
            const double weight = visibility * sinc(pi * frequency * cellWidth * shared);
            later.add(own[j], weight);
            const double depth = 2 * sizes[i] * sizes[j];
            sum.swing += depth * std::abs(weight);
            if (depth * std::abs(visibility) > sum.pairStrength &&
                (a.wave == nullptr || !a.wave->isInRow)) {
                sum.pairStrength = depth * std::abs(visibility);
                sum.pairFrequency = frequency;
            }
        }
        sum.s += 2 * overlap(own[i].s, later.s).real();
        sum.p += 2 * overlap(own[i].p, later.p).real();
        sum.correlation += overlap(own[i].s, later.p) + overlap(later.s, own[i].p);
    }
    return sum;
}

std::vector<Superposition> superpose(std::span<const Wave* const> waves, const Monochrome& light,
                                     const Cells& cells) {
    // The cells are taken a batch at a time, so that many waves need no more memory than a few.
    const int batch = std::clamp(100'000 / static_cast<int>(waves.size() + 1), 1, cells.count + 1);
    std::vector<Field> table(waves.size() * batch);
    std::vector<Field> present;
    std::vector<Superposition> sums;
    sums.reserve(cells.count);
    for (int first = 0; first < cells.count; first += batch) {
        const Cells part{cells.from + cells.step * first, cells.step,
                         std::min(batch, cells.count - first)};
        for (std::size_t i = 0; i < waves.size(); ++i)
            sampleWave(*waves[i], light, part, std::span(table).subspan(i * batch, part.count));
        for (int cell = 0; cell < part.count; ++cell) {
            present.clear();
            for (std::size_t i = 0; i < waves.size(); ++i)
                if (const Field& field = table[i * batch + cell]; field.amplitude != 0.0)
                    present.push_back(field);
            sums.push_back(superpose(present, light, cells.step));
        }
    }
    return sums;
}

Cells cellsFor(std::span<const Wave* const> waves, const Monochrome& light, Opening extent,
               double binSize, double budget) {
    constexpr double workOfAField = 30;
    constexpr double workOfAPair = 8;
    const bool areThin =
        std::ranges::all_of(waves, [](const Wave* it) { return it->kind == Wave::Kind::Thin; });
    double step = extent.width() / (areThin ? 8 : 64);
    double workOfAWidth = 0;
    double pairs = 0;
    std::vector<double> delays;
    std::vector<double> curvatures;
    for (const Wave* wave : waves) {
        const std::vector<Arrival>& rays = wave->arrivals;
        delays.push_back(rays[rays.size() / 2].phase.delay);
        workOfAWidth += workOfAField * std::min(extent.width(), wave->extent.width());
        if (wave->kind != Wave::Kind::Beamlets) {
            curvatures.push_back((rays.back().slope() - rays.front().slope()) /
                                 wave->extent.width());
            continue;
        }
        step = std::min(step, wave->finest / 12);
        for (const Arrival& ray : rays)
            workOfAWidth +=
                std::min(extent.width(), 2 * beamletReach * ray.width(light.wavenumber()));
    }
    // Across a cell, the phase between two fronts must be all but a straight line.
    if (!curvatures.empty()) {
        const auto [least, most] = std::ranges::minmax(curvatures);
        step = std::min(step, std::max(extent.width() / 2048,
                                       std::sqrt(0.1 * light.wavelength / (most - least))));
    }
    std::ranges::sort(delays);
    for (auto it = delays.begin(); it != delays.end(); ++it)
        pairs += static_cast<double>(
            std::upper_bound(it, delays.end(), *it + coherenceReach * light.coherence) - it - 1);
    workOfAWidth += workOfAPair *
                    std::min(pairs, static_cast<double>(mostPartners * waves.size())) *
                    extent.width();
    const double finest = std::max(workOfAWidth / budget, extent.width() / 200'000);
    step = std::min(std::max(std::min(step, binSize), finest), extent.width());
    if (step < binSize) {
        const double parts = binSize / step;
        step = binSize / (step > finest ? std::ceil(parts - 1e-9) : std::floor(parts));
    }
    const double first = std::floor(extent.from / step + 1e-9);
    return {first * step, step, static_cast<int>(std::ceil(extent.to / step - first - 1e-9))};
}

} // namespace fanlight::optics::phase
