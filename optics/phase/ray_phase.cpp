#include "optics/phase/ray_phase.h"

#include "optics/random.h"

namespace fanlight::optics::phase {
namespace {

Complex directionOf(Complex value) {
    return std::norm(value) > 0 ? value / std::abs(value) : 1;
}

/// The light after a sheet that scales the parts along and across an axis.
Jones throughSheet(const Jones& light, Radians axis, Complex ofAlong, Complex ofAcross) {
    const Vec2 turn = directionAt(axis);
    Jones after;
    for (const int wave : {0, 1}) {
        const Complex along = (light.s[wave] * turn.x + light.p[wave] * turn.y) * ofAlong;
        const Complex across = (light.p[wave] * turn.x - light.s[wave] * turn.y) * ofAcross;
        after.s[wave] = along * turn.x - across * turn.y;
        after.p[wave] = along * turn.y + across * turn.x;
    }
    return after;
}

double curvatureOf(const Curve& curve, Vec2 normal) {
    if (curve.isStraight())
        return 0;
    return (curve.isParabola() ? std::pow(std::abs(dot(normal, curve.axis)), 3) : 1) / curve.radius;
}

/// The distance along a grating from its middle.
double distanceAlong(const Curve& curve, Vec2 tangent, Vec2 middle, Vec2 point) {
    if (!curve.isArc())
        return dot(point - middle, tangent);
    const Vec2 from = middle - curve.centre;
    const Vec2 to = point - curve.centre;
    return curve.radius * angleOf({dot(from, to), cross(from, to)}) *
           (cross(to, tangent) > 0 ? 1 : -1);
}

/// No two thick plates are alike to within a wavelength, though two in a file may be. So the echo
/// between two bare faces that are far apart is put out of step with all others. An echo in a thin
/// gap leaves the ray as it was before.
void noteGhost(RayPhase& phase, double coherence, int route) {
    const auto [before, last] = phase.ghosts;
    if (last && phase.delay - last->delay < 0.95 * coherence) {
        phase.delay -= last->added;
        phase.ghosts = {std::nullopt, before};
        return;
    }
    const double added = last ? coherence * Random(route).between(1e2, 1e5) : 0;
    phase.delay += added;
    phase.ghosts = {last, RayPhase::Ghost{phase.delay, added}};
}

/// A real metal is a perfect conductor to all but grazing light, which it turns over in p as in s.
Complex mirrorPhaseOfP(double cosIn) {
    const double grazing = std::clamp((0.14 - cosIn) / 0.11, 0.0, 1.0);
    return grazing > 0 ? std::polar(1.0, pi * std::pow(std::sin(pi / 2 * grazing), 2)) : 1;
}

} // namespace

bool losesPhase(const Geometry& geometry, int surface, int mediumAfter) {
    if (!geometry.hasFinishes())
        return false;
    const FinishRule* rule = geometry.finishOf(geometry.bodyOf(surface));
    return geometry.isNegative(mediumAfter) ||
           (rule != nullptr && (std::holds_alternative<Matt>(rule->finish) ||
                                std::holds_alternative<CustomRays>(rule->finish)));
}

struct PhaseCarrier::Meeting {
    const PolarisedSegment& parent;
    const PolarisedSegment& child;
    const Face& face;
    const FinishRule* rule;
    Coating coating; ///< As it acts on this wavelength.
    Vec2 normal;
    double before = 1;
    double after = 1;

    template <class Kind>
    [[nodiscard]] const Kind* finish() const {
        return rule != nullptr ? std::get_if<Kind>(&rule->finish) : nullptr;
    }
    [[nodiscard]] bool reflects() const { return child.birth == Birth::Reflected; }
};

PhaseCarrier::PhaseCarrier(const Geometry& geometry, double wavelength, double coherence)
    : m_geometry(geometry), m_wavelength(wavelength), m_coherence(coherence) {}

PhaseCarrier::Indices PhaseCarrier::indicesIn(int medium) const {
    if (medium < 0)
        return {1, 1};
    m_indices.resize(std::max<std::size_t>(m_indices.size(), medium + 1));
    Indices& own = m_indices[medium];
    if (own.phase == 0) {
        const auto at = [&](double scale) {
            return m_geometry.indexIn(medium, scale * m_wavelength);
        };
        own = {at(1), at(1) - (at(1.001) - at(0.999)) / 0.002};
    }
    return own;
}

double PhaseCarrier::indexAt(int medium, Vec2 point) const {
    const double index = indicesIn(medium).phase;
    return m_geometry.hasGradedGlass() ? index * m_geometry.gradingAt(medium, point, m_wavelength)
                                       : index;
}

RayPhase PhaseCarrier::along(RayPhase phase, const Segment& ray, double distance) const {
    const Indices indices = indicesIn(ray.medium);
    double grading = 1;
    double focusing = 0;
    if (!m_geometry.gradingsIn(ray.medium).empty() && distance > 0) {
        const Vec2 middle = ray.from + ray.direction * (distance / 2);
        const auto at = [&](Vec2 offset) {
            return m_geometry.gradingAt(ray.medium, middle + offset, m_wavelength);
        };
        const double step = 1e-4 * m_geometry.gradingsIn(ray.medium).front().size;
        const double own = at({});
        const double left = at(leftOf(ray.direction) * step);
        const double right = at(leftOf(ray.direction) * -step);
        const double gradient = (left - right) / (2 * step);
        // Simpson's rule, less what a chord's path exceeds the curved ray's by.
        grading = (at(ray.from - middle) + 4 * own + at(middle - ray.from)) / 6 -
                  std::pow(gradient * distance, 2) / (24 * own);
        focusing = indices.phase * distance *
                   ((left + right - 2 * own) / (step * step) - 2 * gradient * gradient / own);
    }
    phase.path += indices.phase * grading * distance;
    phase.delay += indices.group * grading * distance;
    const Complex was = phase.offset;
    phase.tilt += was * (focusing / 2);
    phase.offset += phase.tilt * (distance / (indices.phase * grading));
    phase.tilt += phase.offset * (focusing / 2);
    phase.gouy += std::arg(phase.offset * std::conj(was));
    return phase;
}

std::pair<Complex, Complex> PhaseCarrier::phasesAt(const Meeting& meeting) const {
    const double cosIn = std::abs(dot(meeting.normal, meeting.parent.direction));
    const Face& face = meeting.face;
    const auto beyond = [&] {
        return indexAt(meeting.parent.medium == face.left ? face.right : face.left,
                       meeting.child.from);
    };
    if (const auto* layer = meeting.finish<ThinLayer>()) {
        const auto of = [&](bool isP) {
            const LayerResponse response =
                responseOf(*layer, m_wavelength, meeting.before, beyond(),
                           std::sqrt(std::max(0.0, 1 - cosIn * cosIn)), isP);
            return directionOf(meeting.reflects() ? response.reflected : response.transmitted);
        };
        return {of(false), of(true)};
    }
    if (face.surface == Surface::Mirror)
        return {-1, mirrorPhaseOfP(cosIn)};
    // Power is conserved only if what a splitter passes is a quarter of a wave from what it
    // reflects.
    if (meeting.coating.reflectance > 0)
        return meeting.reflects() ? std::pair(Complex(-1), Complex(1))
                                  : std::pair(Complex(0, 1), Complex(0, 1));
    if (!meeting.reflects())
        return {1, 1};
    const auto [s, p] = reflectedAmplitudes(cosIn, meeting.before / beyond());
    return {directionOf(s), directionOf(p)};
}

Jones PhaseCarrier::jonesAfter(const Jones& jones, const Meeting& meeting) const {
    const auto asSeen = [&](Radians axis) {
        return dot(leftOf(meeting.parent.direction), meeting.rule->along) < 0 ? -axis : axis;
    };
    const auto delayed = [&](double nanometres) {
        return std::polar(1.0, 2 * pi * nanometres / m_wavelength);
    };
    auto [ofS, ofP] = phasesAt(meeting);
    if (const auto* sheet = meeting.finish<PolarisingSheet>())
        return throughSheet(jones.times(ofS, ofP), asSeen(sheet->axis), 1, 0).normalised();
    if (const auto* plate = meeting.finish<Retarder>())
        return throughSheet(jones.times(ofS, ofP), asSeen(plate->fastAxis),
                            delayed(plate->fastDelay), delayed(plate->fastDelay + plate->delay));
    // The tracer has already shared out the power of each polarisation.
    const double was = meeting.parent.pShare;
    const double now = std::clamp(meeting.child.pShare, 0.0, 1.0);
    if (was == now || was <= 0 || was >= 1)
        return jones.times(ofS, ofP);
    return jones.times(ofS * std::sqrt((1 - now) / (1 - was)), ofP * std::sqrt(now / was))
        .normalised();
}

void PhaseCarrier::bend(RayPhase& phase, const Meeting& meeting) const {
    const Vec2 out = meeting.child.direction;
    const Vec2 ahead = dot(meeting.normal, out) < 0 ? -meeting.normal : meeting.normal;
    const Vec2 tangent = leftOf(ahead);
    const double cosIn = std::max(1e-9, std::abs(dot(ahead, meeting.parent.direction)));
    const double cosOut = std::max(1e-9, dot(ahead, out));
    const double convergence =
        meeting.reflects() == (meeting.coating.reflectance > 0) ? meeting.coating.convergence : 0;
    // An ideal lens acts after the face beneath it, so the slope between the two is needed.
    const Vec2 middle =
        meeting.face.body != noBody ? m_geometry.films()[meeting.face.body].centre : Vec2{};
    const double height = dot(meeting.child.from - middle, tangent);
    const double slopeOut = dot(out, tangent) / cosOut;
    const double slope = slopeOut + height * convergence;
    const double cosine = 1 / std::sqrt(1 + slope * slope);

    const Complex onFace = phase.offset / cosIn;
    const double push = meeting.before * dot(meeting.parent.direction, meeting.normal) -
                        meeting.after * dot(out, meeting.normal);
    phase.tilt =
        (phase.tilt * cosIn + onFace * (push * curvatureOf(meeting.face.curve, meeting.normal))) /
        cosine;
    phase.offset = onFace * cosOut;

    double added = 0;
    if (convergence != 0) {
        // It adds the path that makes every ray of this pencil as long as the one through its
        // middle.
        const Complex spreading = phase.tilt / (meeting.after * cosine * cosine);
        const double central =
            onFace.imag() != 0 ? slope - height * spreading.imag() / onFace.imag() : slope;
        const auto meanSine = [&](double own) {
            return (own + central) / (std::sqrt(1 + own * own) + std::sqrt(1 + central * central));
        };
        added = meeting.after * height * (meanSine(slopeOut) - meanSine(slope));
        phase.tilt = (spreading - onFace * convergence) * (meeting.after * cosOut * cosOut);
    }
    phase.path += added;
    phase.delay += added;
}

RayPhase PhaseCarrier::across(RayPhase phase, const PolarisedSegment& parent,
                              const PolarisedSegment& child, int route) const {
    if (parent.ending == Ending::Bent || parent.ending == Ending::Wrapped)
        return phase;
    const Face& face = m_geometry.faces()[parent.surface];
    Meeting meeting{parent,
                    child,
                    face,
                    m_geometry.finishOf(face.body),
                    {},
                    m_geometry.normalAt(parent.surface, child.from, parent.direction),
                    indexAt(parent.medium, child.from),
                    indexAt(child.medium, child.from)};
    if (face.surface == Surface::Film &&
        m_geometry.films()[face.body].coating.band.holds(m_wavelength))
        meeting.coating = m_geometry.films()[face.body].coating;
    phase.jones = jonesAfter(phase.jones, meeting);
    bend(phase, meeting);

    if (const auto* ruling = meeting.finish<Ruling>(); ruling != nullptr && child.order != 0) {
        const Vec2 tangent = leftOf(meeting.normal);
        phase.path +=
            dot(child.direction * meeting.after - parent.direction * meeting.before, tangent) *
            distanceAlong(face.curve, tangent, m_geometry.films()[face.body].centre, child.from);
        if (std::sin(pi * std::abs(child.order) * ruling->open) < 0)
            phase.jones = phase.jones.times(-1, -1);
    }
    if (meeting.reflects() && parent.ending == Ending::Split && face.surface == Surface::Glass)
        noteGhost(phase, m_coherence, route);
    else if (meeting.reflects())
        phase.ghosts = {};
    return phase;
}

} // namespace fanlight::optics::phase
