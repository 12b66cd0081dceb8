#include "optics/tracer/curving.h"

#include "optics/tracer/generation.h"

namespace fanlight::optics {
namespace {

/// The allowed error of one step: in radians, and in its length for the position.
constexpr double stepTolerance = 1e-8;

/// A change of position, of heading and of optical depth, or the rate of one.
struct RayChange {
    Vec2 run;
    Radians turn = 0;
    double depth = 0;

    void add(const RayChange& rate, double length) {
        run = run + rate.run * length;
        turn += rate.turn * length;
        depth += rate.depth * length;
    }
};

// The fifth-order method of Dormand and Prince (1980). Its last row is also the result.
constexpr std::array<std::array<double, 6>, 6> stageWeights{
    {{1.0 / 5},
     {3.0 / 40, 9.0 / 40},
     {44.0 / 45, -56.0 / 15, 32.0 / 9},
     {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
     {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
     {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}}};
constexpr std::array errorWeights{71.0 / 57600,      0.0,        -71.0 / 16695, 71.0 / 1920,
                                  -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

class CurveFollower {
public:
    CurveFollower(const Geometry& geometry, const TiedRay& ray, double wavelength, bool fromSource,
                  const CurvingLimits& limits)
        : m_geometry(geometry), m_gradings(geometry.gradingsIn(ray.medium)), m_limits(limits),
          m_ray(ray), m_wavelength(wavelength), m_fromSource(fromSource),
          m_absorption(geometry.absorptionIn(ray.medium, wavelength)) {
        for (const GradedBody& graded : m_gradings) {
            m_size = std::min(m_size, graded.size);
            m_cost += 2 * graded.grading->cost;
            m_margin = std::max(m_margin, graded.grading->margin);
            if (const double step = graded.grading->step; step > 0)
                m_fixedStep = std::min(m_fixedStep.value_or(step), step);
        }
        m_near = 20 * geometry.table<double>().cornerMargin;
    }

    CurvedFlight run() {
        // Steps finer than this would take long to give what the accurate method does.
        if (m_fixedStep > m_size / 10'000)
            followInSteps(*m_fixedStep);
        else
            followAccurately();
        return std::move(m_flight);
    }

private:
    struct Step {
        RayChange change;
        RayChange lastRate;
        double strain = 0; ///< Its length over the longest that the limits allow.
    };

    [[nodiscard]] bool goesOn() const {
        return m_flight.chords.size() < m_limits.mostChords && m_flight.work < m_limits.mostWork &&
               (m_flight.chords.empty() ||
                m_geometry.gradingAt(m_ray.medium, m_ray.from, m_wavelength) > leastGrading);
    }

    [[nodiscard]] bool isNearFaceAfter(double length) const {
        const Landing landing =
            firstLanding(m_geometry, m_ray, length + m_near + 10 * m_margin, m_fromSource);
        if (landing.surface == noSurface)
            return false;
        const double square =
            landing.surface < std::ssize(m_geometry.faces())
                ? dot(m_geometry.faces()[landing.surface].curve.normalAt(landing.point),
                      m_ray.direction)
                : 1;
        return (landing.distance - length - m_near) * std::abs(square) <= m_margin;
    }

    /// Euler's method.
    void followInSteps(double length) {
        for (Radians turned = 0; goesOn();) {
            if (isNearFaceAfter(length)) {
                m_flight.onward = Ray{m_ray.from, m_ray.direction};
                return;
            }
            const Vec2 run = m_ray.direction * length;
            const RayChange rate = rateAfter({run});
            if (!std::isfinite(rate.turn + rate.depth))
                return;
            const bool joins = !m_flight.chords.empty() && turned < m_limits.maxTurn &&
                               m_flight.chords.back().length < m_size / 24;
            take({run, std::atan(rate.turn * length), rate.depth * length}, joins);
            turned = (joins ? turned : 0) + std::abs(rate.turn * length);
        }
    }

    void followAccurately() {
        m_rate = rateAfter({});
        // An endless glass is far larger than anything in it, so steps start small and grow.
        double length = std::max(m_size * 1e-7, 100 * m_near);
        while (goesOn() && length > m_near / 64) {
            const Step step = stepOf(length);
            if (!(step.strain <= 1) && (length > 4 * m_near || !std::isfinite(step.strain))) {
                length *= step.strain < 4 ? 0.8 / step.strain : 0.2;
                continue;
            }
            const double chord = optics::length(step.change.run);
            TiedRay along = m_ray;
            along.direction = step.change.run / chord;
            if (turnsIntoItsFace(along.direction) && length > m_near) {
                length /= 2;
                continue;
            }
            const Landing landing =
                firstLanding(m_geometry, along, chord + m_near / 2, m_fromSource);
            if (landing.surface == noSurface) {
                // The short steps that leave a face, or close in on one, need no segments of their
                // own.
                const double last = m_flight.chords.empty() ? 0 : m_flight.chords.back().length;
                take(step.change, last > 0 && (chord < last / 50 || last < chord / 20));
                m_rate = step.lastRate;
                length = std::min(length * 0.9 / std::max(step.strain, 0.03), m_size / 24);
            } else if (length > 16 * m_near) {
                length = std::max(std::min(landing.distance - m_near, 0.999 * length), 0.0);
                if (length < 4 * m_near)
                    length = 8 * m_near;
            } else {
                m_flight.onward = Ray{along.from, along.direction};
                break;
            }
        }
    }

    /// The ray equation: the heading turns at the index's slope across the ray, over the index.
    RayChange rateAfter(const RayChange& change) {
        m_flight.work += m_cost;
        const Vec2 direction = rotated(m_ray.direction, directionAt(change.turn));
        const Vec2 point = m_ray.from + change.run;
        const double aside = 2000 * m_near;
        RayChange rate{direction, 0, m_absorption};
        for (const GradedBody& graded : m_gradings) {
            const Grading& grading = *graded.grading;
            const double left = grading.index(point + leftOf(direction) * aside, m_wavelength);
            const double right = grading.index(point - leftOf(direction) * aside, m_wavelength);
            // A trial step may reach out of the glass, to where its formula has no value.
            if (left > 0 && right > 0)
                rate.turn += (left - right) / (aside * (left + right));
            if (grading.absorption)
                rate.depth += std::max(0.0, grading.absorption(point, m_wavelength));
        }
        return rate;
    }

    Step stepOf(double length) {
        std::array<RayChange, 7> rates{m_rate};
        Step step;
        for (std::size_t stage = 0; stage < stageWeights.size(); ++stage) {
            step.change = {};
            for (std::size_t i = 0; i <= stage; ++i)
                step.change.add(rates[i], length * stageWeights[stage][i]);
            if (!std::isfinite(step.change.turn + step.change.depth))
                return {.strain = std::nan("")};
            rates[stage + 1] = rateAfter(step.change);
        }
        RayChange error;
        double fastest = 0;
        for (std::size_t i = 0; i < rates.size(); ++i) {
            error.add(rates[i], length * errorWeights[i]);
            fastest = std::max(fastest, std::abs(rates[i].turn));
        }
        const double worst = std::abs(error.turn) + optics::length(error.run) / length +
                             std::abs(error.depth) / 1000;
        step.lastRate = rates.back();
        step.strain =
            std::max(std::pow(worst / stepTolerance, 0.2), fastest * length / m_limits.maxTurn);
        return step;
    }

    /// The search skips the face that a ray has just left, so the first chord must stay clear of
    /// it.
    [[nodiscard]] bool turnsIntoItsFace(Vec2 chord) const {
        if (m_ray.leftSurface < 0 || m_ray.leftSurface >= std::ssize(m_geometry.faces()))
            return false;
        const Vec2 normal = m_geometry.faces()[m_ray.leftSurface].curve.normalAt(m_ray.from);
        return dot(normal, chord) / dot(normal, m_ray.direction) < 0.5;
    }

    /// Moves the ray on, along a new chord or a longer last one.
    void take(const RayChange& change, bool joinsLast) {
        const Vec2 end = m_ray.from + change.run;
        m_depth += change.depth;
        CurvedFlight::Chord& last =
            joinsLast ? m_flight.chords.back()
                      : m_flight.chords.emplace_back(CurvedFlight::Chord{m_ray.from});
        last = {last.from, unit(end - last.from), distance(last.from, end), std::exp(-m_depth)};
        m_ray = {end, unit(rotated(m_ray.direction, directionAt(change.turn))), m_ray.medium};
        m_fromSource = false;
    }

    const Geometry& m_geometry;
    std::span<const GradedBody> m_gradings;
    CurvingLimits m_limits;
    TiedRay m_ray;
    double m_wavelength;
    bool m_fromSource;
    double m_absorption;
    double m_size = std::numeric_limits<double>::infinity();
    double m_cost = 0;
    std::optional<double> m_fixedStep;
    double m_margin = 0;
    double m_near = 0; ///< A flight ends about this far from its face.
    double m_depth = 0;
    RayChange m_rate;
    CurvedFlight m_flight;
};

} // namespace

CurvedFlight followCurve(const Geometry& geometry, const TiedRay& ray, double wavelength,
                         bool fromSource, const CurvingLimits& limits) {
    return CurveFollower(geometry, ray, wavelength, fromSource, limits).run();
}

} // namespace fanlight::optics
