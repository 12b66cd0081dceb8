#include "optics/diffraction.h"
#include <algorithm>

namespace fanlight::optics {
namespace {

double sinc(double x) {
    return std::abs(x) < 1e-8 ? 1 : std::sin(x) / x;
}

} // namespace

double fraunhofer(const SlitPattern& slits, double frequency) {
    const double phase = std::remainder(pi * slits.spacing * frequency, pi);
    const double together = sinc(slits.count * phase) / sinc(phase);
    return slits.slitWidth * slits.count *
           std::pow(together * sinc(pi * slits.slitWidth * frequency), 2);
}

double airyPattern(double x) {
    if (std::abs(x) < 1e-6)
        return 1;
    // Bessel's integral is periodic, so a plain sum converges as soon as it has enough steps.
    const int steps = 12 + static_cast<int>(std::abs(x));
    double bessel = 0;
    for (int i = 0; i < steps; ++i) {
        const double angle = pi * (i + 0.5) / steps;
        bessel += std::cos(angle - x * std::sin(angle)) / steps;
    }
    return std::pow(2 * bessel / x, 2);
}

namespace {

/// `slits` need only have the pattern's lobes and its finest detail.
template <class Density>
std::vector<DiffractedRay> raysOfPattern(const SlitPattern& slits, const Density& densityAt) {
    const int most = 100 * slits.fineness;
    const double finest =
        1 / (slits.count == 1 ? 4 * slits.slitWidth : slits.count * slits.spacing);
    // It is a whole number of lobes, so that the even tail starts where the light is dark.
    const double lobes =
        std::clamp(std::floor(most * finest / slits.fineness * slits.slitWidth), 1.0, 6.0);
    const double reach = lobes / slits.slitWidth;
    const int count =
        static_cast<int>(std::min<double>(most, std::ceil(reach / finest * slits.fineness)));
    const double step = reach / (count + 0.5);
    const int samples = static_cast<int>(std::ceil(6 * step / finest));
    std::vector<DiffractedRay> side;
    double total = 0;
    for (int ray = 0; ray <= count; ++ray) {
        double share = 0;
        for (int i = 0; i < samples; ++i)
            share += densityAt((ray + (i + 0.5) / samples - 0.5) * step) * step / samples;
        side.push_back({ray * step, share});
        total += ray == 0 ? share : 2 * share;
    }
    // Further out the fringes average to the inverse square of the frequency.
    constexpr int tailRays = 24;
    for (int ray = 0; ray < tailRays; ++ray) {
        const double inner = std::pow(0.75, ray);
        side.push_back({reach / inner / std::sqrt(0.75),
                        std::max(0.0, 1 - total) / 2 * inner * (ray + 1 < tailRays ? 0.25 : 1)});
    }
    std::vector<DiffractedRay> rays;
    rays.reserve(2 * side.size());
    for (std::size_t i = side.size() - 1; i > 0; --i)
        rays.push_back({-side[i].frequency, side[i].share});
    rays.insert(rays.end(), side.begin(), side.end());
    return rays;
}

/// The wave from one point of a plate, as it reaches a point beyond.
struct Wavelet {
    Vec2 way;
    double size = 0;
    Radians phase = 0;
    double phaseSlope = 0; ///< These two are along the plate.
    double phaseBend = 0;

    /// Across its width the phase is all but linear, so its own sum is a sinc.
    Wavelet(const Illumination& light, double y, double width, Vec2 point) {
        const double k = 2 * pi / light.wavelength;
        const double run = distance({0, y}, point);
        way = (point - Vec2{0, y}) / run;
        phase = k * (run - point.x + light.sine * y + light.curvature * y * y / 2);
        phaseSlope = k * (light.sine + light.curvature * y - way.y);
        phaseBend = k * (light.curvature + way.x * way.x / run);
        size = width * way.x / std::sqrt(light.wavelength * run) * sinc(phaseSlope * width / 2);
    }
};

class FlowSum {
public:
    FlowSum(const Illumination& light, Vec2 point) : m_light(light), m_point(point) {}

    /// Adds `count` like pieces at even steps. Their phase is taken to be a parabola, and their
    /// size a straight line, which spares a sine for each.
    void add(double first, double step, int count, double width) {
        const Wavelet own(m_light, first + step * (count - 1) / 2, width, m_point);
        if (count == 1)
            return add(own.size * std::polar(1.0, own.phase), own.way);
        const double back = -step * (count - 1) / 2;
        const Wavelet start(m_light, first, width, m_point);
        const double growth = (own.size - start.size) * 2 / (count - 1);
        std::complex turn =
            std::polar(1.0, own.phase + back * (own.phaseSlope + back * own.phaseBend / 2));
        std::complex ahead =
            std::polar(1.0, step * (own.phaseSlope + (back + step / 2) * own.phaseBend));
        const std::complex bend = std::polar(1.0, step * step * own.phaseBend);
        std::complex<double> sum;
        for (int i = 0; i < count; ++i) {
            sum += (start.size + growth * i) * turn;
            turn *= ahead;
            ahead *= bend;
        }
        add(sum, own.way);
    }

    [[nodiscard]] Vec2 flow() const {
        return {(std::conj(m_field) * m_slopeX).real(), (std::conj(m_field) * m_slopeY).real()};
    }

private:
    void add(std::complex<double> part, Vec2 way) {
        m_field += part;
        m_slopeX += part * way.x;
        m_slopeY += part * way.y;
    }

    Illumination m_light;
    Vec2 m_point;
    std::complex<double> m_field;
    std::complex<double> m_slopeX;
    std::complex<double> m_slopeY;
};

/// How many of the first openings are alike and evenly spaced, within a length.
int likeOpeningsWithin(std::span<const Opening> openings, double length) {
    const double grain = 1e-9 * openings[0].width();
    int count = 1;
    while (count < std::ssize(openings) && openings[count].to - openings[0].from <= length &&
           std::abs(openings[count].width() - openings[0].width()) < grain &&
           std::abs(openings[count].from - openings[count - 1].from - openings[1].from +
                    openings[0].from) < grain)
        ++count;
    return count;
}

} // namespace

std::vector<Opening> openingsOf(const SlitPattern& slits) {
    std::vector<Opening> openings;
    openings.reserve(slits.count);
    for (int slit = 0; slit < slits.count; ++slit) {
        const double middle = (slit - (slits.count - 1) / 2.0) * slits.spacing;
        openings.push_back({middle - slits.slitWidth / 2, middle + slits.slitWidth / 2});
    }
    return openings;
}

std::vector<DiffractedRay> diffractedRaysOf(const SlitPattern& slits) {
    return raysOfPattern(slits, [&](double frequency) { return fraunhofer(slits, frequency); });
}

std::vector<DiffractedRay> diffractedRaysOf(std::span<const Opening> openings, int fineness) {
    double open = 0;
    for (const Opening& it : openings)
        open += it.width();
    const int count = static_cast<int>(openings.size());
    const SlitPattern like{count, std::ranges::max(openings, {}, &Opening::width).width(),
                           (openings.back().to - openings.front().from) / std::max(1, count - 1),
                           fineness};
    return raysOfPattern(like, [&](double frequency) {
        std::complex<double> field;
        for (const Opening& it : openings)
            field += it.width() * sinc(pi * it.width() * frequency) *
                     std::polar(1.0, 2 * pi * frequency * it.middle());
        return std::norm(field) / open;
    });
}

Vec2 flowBeyond(std::span<const Opening> openings, const Illumination& light, Vec2 point) {
    if (point.x <= 0)
        return {};
    const double bend = (1 / point.x + std::abs(light.curvature)) / light.wavelength;
    const double flat = 0.25 / std::sqrt(bend);
    // Over this length, the phase leaves its parabola by under a hundredth of a radian.
    const double even =
        std::min(0.4 * std::cbrt(light.wavelength * point.x * point.x), point.x / 50);
    const double mostPieces = std::ceil(400.0 / static_cast<double>(openings.size()));
    FlowSum sum(light, point);
    double open = 0;
    while (!openings.empty()) {
        const double width = openings[0].width();
        const int pieces = static_cast<int>(std::min(std::ceil(width / flat), mostPieces));
        const int count =
            pieces > 1 ? 1 : likeOpeningsWithin(openings, std::min(even, 0.1 / (bend * width)));
        for (int piece = 0; piece < pieces; ++piece)
            sum.add(openings[0].from + (piece + 0.5) * width / pieces,
                    count > 1 ? openings[1].from - openings[0].from : 0, count, width / pieces);
        open += count * width;
        openings = openings.subspan(count);
    }
    return sum.flow() / (open * std::sqrt(std::max(1e-6, 1 - light.sine * light.sine)));
}

double besideAnEdge(double v) {
    // Fresnel's integral out to infinity, by its series nearby and its asymptotic form far off.
    const double x = std::abs(v);
    std::complex<double> rest(0.5, 0.5);
    if (x < 3.2) {
        std::complex<double> term = x;
        for (int n = 0; n < 70; ++n) {
            rest -= term / (2.0 * n + 1);
            term *= std::complex(0.0, pi * x * x / 2 / (n + 1));
        }
    } else {
        const double z = 1 / (pi * x * x);
        rest = std::complex(z * (1 - 15 * z * z), 1 - 3 * z * z) / (pi * x) *
               std::polar(1.0, pi * x * x / 2);
    }
    return std::norm(v < 0 ? rest : std::complex(1.0, 1.0) - rest) / 2;
}

LayerResponse responseOf(const ThinLayer& layer, double wavelength, double before, double after,
                         double sine, bool isP) {
    // Past the critical angle these are imaginary, and the wave decays across the layer.
    const auto normalPartIn = [&](double index) {
        return std::sqrt(std::complex(index * index - std::pow(before * sine, 2) + 1e-14));
    };
    const auto admittanceOf = [&](double index) {
        return normalPartIn(index) / (isP ? index * index : 1);
    };
    const std::complex first = admittanceOf(before);
    const std::complex own = admittanceOf(layer.index);
    const std::complex last = admittanceOf(after);
    const std::complex crossing = std::exp(
        std::complex(0.0, 2 * pi * layer.thickness / wavelength) * normalPartIn(layer.index));
    const std::complex front = (first - own) / (first + own);
    const std::complex back = (own - last) / (own + last);
    const std::complex echoes = 1.0 + front * back * crossing * crossing;
    return {(front + back * crossing * crossing) / echoes,
            (1.0 + front) * (1.0 + back) * crossing / echoes};
}

} // namespace fanlight::optics
