#include "optics/phase/wave.h"

namespace fanlight::optics::phase {
namespace {

/// The cubic between two values with given slopes, and its own slope. `t` runs from 0 to 1.
std::pair<double, double> hermite(double rise, double slope0, double slope1, double run, double t) {
    const double mean = rise / run;
    const double a = 3 * mean - 2 * slope0 - slope1;
    const double b = slope0 + slope1 - 2 * mean;
    return {run * t * (slope0 + t * (a + t * b)), slope0 + t * (2 * a + 3 * t * b)};
}

/// The power between two neighbouring rays, up to the share `t` of the way.
double powerBetween(const Arrival& a, const Arrival& b, double t) {
    const double atA = a.power * a.cosine * std::abs(b.phase.offset.imag());
    const double atB = b.power * b.cosine * std::abs(a.phase.offset.imag());
    const double ramp = atA + atB > 0 ? (atB - atA) / (atA + atB) : 0;
    return (a.power + b.power) / 2 * std::abs(b.share - a.share) * t * (1 + ramp * (t - 1));
}

std::pair<int, int> cellsWithin(const Cells& cells, Opening extent) {
    const auto at = [&](double place) {
        return std::clamp((place - cells.from) / cells.step, 0.0, 1.0 * cells.count);
    };
    return {static_cast<int>(at(extent.from)), static_cast<int>(std::ceil(at(extent.to)))};
}

void sampleFront(const Wave& wave, const Monochrome& light, const Cells& cells,
                 std::span<Field> fields) {
    const std::vector<Arrival>& rays = wave.arrivals;
    const auto stripAt = [&](double place) {
        return std::ranges::upper_bound(rays.begin() + 1, rays.end() - 1, place, {},
                                        &Arrival::place) -
               1;
    };
    const auto shareOf = [](auto strip, double place) {
        return std::clamp((place - strip->place) / (strip[1].place - strip->place), 0.0, 1.0);
    };
    const auto [first, last] = cellsWithin(cells, wave.extent);
    for (int cell = first; cell < last; ++cell) {
        const double start = cells.from + cells.step * cell;
        const Opening lit{std::max(start, wave.extent.from),
                          std::min(start + cells.step, wave.extent.to)};
        if (!(lit.width() > 0))
            continue;
        double power = 0;
        for (auto it = stripAt(lit.from); it + 1 != rays.end() && it->place < lit.to; ++it)
            power += powerBetween(it[0], it[1], shareOf(it, lit.to)) -
                     powerBetween(it[0], it[1], shareOf(it, lit.from));
        const auto strip = stripAt(lit.middle());
        const Arrival& a = strip[0];
        const Arrival& b = strip[1];
        const double t = shareOf(strip, lit.middle());
        const auto [gained, slope] =
            hermite(b.phase.path - a.phase.path, a.slope(), b.slope(), b.place - a.place, t);
        const Arrival& nearer = t < 0.5 ? a : b;
        const double path = a.phase.path + gained + slope * (cells.middleOf(cell) - lit.middle());
        // Each focus that it has been through has taken a quarter of a wave.
        const double foci = wave.kind == Wave::Kind::Thin ? 0 : std::floor(nearer.phase.gouy / pi);
        const double turns = path / light.wavelength - foci / 4;
        fields[cell] = {std::polar(std::sqrt(std::max(0.0, power) / cells.step),
                                   2 * pi * (turns - std::round(turns))),
                        &nearer.phase.jones,
                        slope,
                        path + mix(a.phase.delay - a.phase.path, b.phase.delay - b.phase.path, t),
                        mix(a.launch, b.launch, t),
                        {(lit.from - start) / cells.step, (lit.to - start) / cells.step},
                        &wave};
    }
}

/// A beamlet as the wave from a point at a complex distance, which holds far from its axis too.
class Beamlet {
public:
    Beamlet(const Arrival& ray, Complex amplitude, double wavenumber)
        : m_ray(ray), m_amplitude(amplitude), m_wavenumber(wavenumber * ray.index),
          m_curvature(ray.curvature() / ray.index) {}

    /// The length over which its phase is a parabola to within a hundredth of a radian.
    [[nodiscard]] double parabolaLength(double width) const {
        const double bend = std::sqrt(std::norm(m_curvature));
        return 2 * std::cbrt(0.02 / (m_wavenumber * bend * bend *
                                     std::max(std::abs(m_ray.sine), 3 * width * bend)));
    }
    /// Adds the field at even steps from `start`. The parabola spares a sine and an exponential at
    /// each.
    void addTo(std::span<Complex> sums, double start, double step) const {
        const auto count = static_cast<double>(sums.size());
        const double back = -step * (count - 1) / 2;
        const double run = start - back;
        const Complex stretch = stretchAt(run);
        const Complex inverse = std::conj(stretch) / std::norm(stretch);
        const Complex ik(0, m_wavenumber);
        const Complex lean = (m_ray.sine + run * m_curvature) * inverse;
        const Complex rate = (ik - m_curvature * inverse) * lean;
        const Complex bend = ik * (1.0 - lean * lean) * m_curvature * inverse;
        const Complex middle = ik * run * (2 * m_ray.sine + run * m_curvature) / (1.0 + stretch);
        const Complex field =
            m_amplitude * inverse * std::exp(middle + back * (rate + back / 2 * bend));
        sums[0] += field;
        if (sums.size() == 1)
            return;
        const auto times = [](Complex a, Complex b) {
            return Complex(a.real() * b.real() - a.imag() * b.imag(),
                           a.real() * b.imag() + a.imag() * b.real());
        };
        // The odd and the even steps are two chains, which a processor works on side by side.
        const Complex ahead = std::exp(step * (rate + (back + step / 2) * bend));
        const Complex turn = std::exp(step * step * bend);
        const Complex twice = turn * turn;
        const Complex fourTimes = twice * twice;
        Complex odd = field * ahead;
        Complex oddAhead = ahead * ahead * twice * turn;
        Complex even = odd * ahead * turn;
        Complex evenAhead = oddAhead * twice;
        std::size_t i = 1;
        for (; i + 1 < sums.size(); i += 2) {
            sums[i] += odd;
            sums[i + 1] += even;
            odd = times(odd, oddAhead);
            even = times(even, evenAhead);
            oddAhead = times(oddAhead, fourTimes);
            evenAhead = times(evenAhead, fourTimes);
        }
        if (i < sums.size())
            sums[i] += odd;
    }

private:
    [[nodiscard]] Complex stretchAt(double run) const {
        const Complex share = run * m_curvature;
        return std::sqrt(1.0 + share * (2 * m_ray.sine + share));
    }

    const Arrival& m_ray;
    Complex m_amplitude;
    double m_wavenumber;
    Complex m_curvature;
};

void sampleBeamlets(const Wave& wave, const Monochrome& light, const Cells& cells,
                    std::span<Field> fields) {
    const double k = light.wavenumber();
    std::vector<Complex> sums(cells.count);
    // Each block of cells takes its direction and its delay from the strongest beamlet there.
    constexpr int blockSize = 8;
    std::vector<std::pair<double, const Arrival*>> strongest(cells.count / blockSize + 1);
    const Jones& jones = std::ranges::max_element(wave.arrivals, {}, &Arrival::power)->phase.jones;
    for (const Arrival& ray : wave.arrivals) {
        const double width = ray.width(k);
        const auto [first, last] =
            cellsWithin(cells, {std::max(wave.extent.from, ray.place - beamletReach * width),
                                std::min(wave.extent.to, ray.place + beamletReach * width)});
        if (first >= last)
            continue;
        const Beamlet beamlet(ray, ray.amplitude * phaseAgainst(ray.phase.jones, jones), k);
        const int most =
            static_cast<int>(std::clamp(beamlet.parabolaLength(width) / cells.step, 1.0, 4096.0));
        for (int start = first; start < last; start += most)
            beamlet.addTo(std::span(sums).subspan(start, std::min(most, last - start)),
                          cells.middleOf(start) - ray.place, cells.step);
        // A rough bell is enough to tell which beamlet is strongest.
        for (int block = first / blockSize; block * blockSize < last; ++block) {
            const double out =
                (cells.middleOf(block * blockSize + blockSize / 2) - ray.place) / (2 * width);
            const double bell = 1 + out * out;
            const double strength = std::norm(ray.amplitude) / (bell * bell * bell * bell);
            if (strength >= strongest[block].first)
                strongest[block] = {strength, &ray};
        }
    }
    for (int cell = 0; cell < cells.count; ++cell) {
        const Arrival* ray = strongest[cell / blockSize].second;
        if (ray == nullptr)
            continue;
        const double curvature = ray->bend * ray->cosine * ray->cosine;
        const double run = cells.middleOf(cell) - ray->place;
        fields[cell] = {sums[cell],
                        &jones,
                        ray->slope() + curvature * run,
                        ray->phase.delay + run * (ray->slope() + curvature * run / 2),
                        ray->launch,
                        {0, 1},
                        &wave};
    }
}

/// Debye's sum of plane waves, for rays whose slopes change steadily.
Wave focusOf(const std::vector<Arrival>& rays, Wave wave, const Monochrome& light) {
    constexpr int planeWaves = 256;
    const double spread = rays.back().slope() - rays.front().slope();
    const auto [low, high] = std::ranges::minmax(rays, {}, &Arrival::place);
    wave.kind = Wave::Kind::Beamlets;
    wave.isFocus = true;
    wave.finest = light.wavelength / std::abs(spread);
    wave.extent = {low.place - 100 * wave.finest, high.place + 100 * wave.finest};
    const double middle = wave.extent.middle();
    const auto pathAtMiddle = [&](const Arrival& it) {
        return it.phase.path + it.slope() * (middle - it.place);
    };
    auto strip = rays.begin();
    for (int i = 0; i < planeWaves; ++i) {
        const double slope = rays.front().slope() + spread * (i + 0.5) / planeWaves;
        while (strip + 2 != rays.end() && (slope - strip[1].slope()) * spread > 0)
            ++strip;
        const Arrival& a = strip[0];
        const Arrival& b = strip[1];
        const double run = b.slope() - a.slope();
        const double t = (slope - a.slope()) / run;
        const double path = pathAtMiddle(a) + hermite(pathAtMiddle(b) - pathAtMiddle(a),
                                                      middle - a.place, middle - b.place, run, t)
                                                  .first;
        const double density = mix(a.power, b.power, t) * std::abs((b.share - a.share) / run);
        // The angle passes a multiple of π at this focus, so half way from there is unambiguous.
        const bool converges = a.phase.offset.imag() * a.phase.tilt.imag() < 0;
        const double foci = std::floor(a.phase.gouy / pi) - (converges ? 0 : 1);
        Arrival& ray = wave.arrivals.emplace_back(a);
        ray.place = middle;
        ray.sine = slope / a.index;
        ray.power = density * std::abs(spread) / planeWaves;
        ray.phase.delay += path - a.phase.path;
        ray.phase.offset = 1;
        ray.phase.tilt = {0, 1 / (light.wavenumber() * std::pow(30 * wave.extent.width(), 2))};
        ray.amplitude =
            std::polar(std::sqrt(density / light.wavelength) * std::abs(spread) / planeWaves,
                       2 * pi * (std::fmod(path / light.wavelength, 1) - foci / 4 - 0.125));
    }
    return wave;
}

bool isNearFocus(const std::vector<Arrival>& rays, double firstWidth, const Monochrome& light) {
    const double spread = rays.back().slope() - rays.front().slope();
    const auto [low, high] = std::ranges::minmax(rays, {}, &Arrival::place);
    const double width = high.place - low.place;
    const auto turnsBack = [&](const Arrival& a, const Arrival& b) {
        return (b.slope() - a.slope()) * spread <= 0;
    };
    return width * std::abs(spread) < 30 * light.wavelength && width < firstWidth / 8 &&
           std::ranges::adjacent_find(rays, turnsBack) == rays.end();
}

} // namespace

double Arrival::width(double wavenumber) const {
    return 1 / (cosine * std::sqrt(wavenumber * curvature().imag()));
}

double Wave::power() const {
    double sum = 0;
    for (std::size_t i = 0; i < arrivals.size(); ++i)
        sum += kind == Kind::Beamlets ? arrivals[i].power
               : i > 0                ? powerBetween(arrivals[i - 1], arrivals[i], 1)
                                      : 0;
    return sum;
}

void sampleWave(const Wave& wave, const Monochrome& light, const Cells& cells,
                std::span<Field> fields) {
    std::ranges::fill(fields, Field{});
    if (wave.kind == Wave::Kind::Beamlets)
        sampleBeamlets(wave, light, cells, fields);
    else
        sampleFront(wave, light, cells, fields);
}

void addFronts(std::vector<Arrival> arrivals, const Wave& like, double firstWidth,
               const Monochrome& light, std::vector<Wave>& waves) {
    if (arrivals.size() < 2)
        return;
    if (isNearFocus(arrivals, firstWidth, light))
        return waves.push_back(focusOf(arrivals, like, light));
    for (auto first = arrivals.begin(), last = first + 1; last != arrivals.end();
         first = last - 1) {
        const bool rises = last->place > first->place;
        for (++last; last != arrivals.end() && (last->place > last[-1].place) == rises;)
            ++last;
        Wave& wave = waves.emplace_back(like);
        wave.arrivals.assign(first, last);
        if (!rises)
            std::ranges::reverse(wave.arrivals);
        // Rays that land together still have the power between them.
        for (auto it = wave.arrivals.begin() + 1; it != wave.arrivals.end(); ++it)
            it->place = std::max(it->place, it[-1].place + 1e-5 * light.wavelength);
        wave.extent = {wave.arrivals.front().place, wave.arrivals.back().place};
    }
}

} // namespace fanlight::optics::phase
