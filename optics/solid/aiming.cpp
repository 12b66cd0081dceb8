#include "optics/solid/aiming.h"

namespace fanlight::optics::solid {
namespace {

constexpr std::size_t mostCandidates = 40;
constexpr std::size_t mostAims = 6;

struct Candidate {
    Opening opening;
    double thickness = 0; ///< How far in front of the opening its own face may be met.
    bool isLuminous = false;
};

std::optional<Candidate> candidateFor(const Stage& stage, std::size_t index, const Sensor& sensor,
                                      double reach) {
    const Face& face = stage.world->faces[index];
    const bool isClear = stage.faces[index].does != ReadyFace::Does::Stop;
    const bool isLuminous = !isClear && stage.faces[index].table != noTable;
    if (!isClear && !isLuminous) {
        if (stage.faces[index].form != ReadyFace::Form::Ring || face.from == 0)
            return std::nullopt;
        return Candidate{{face.origin + face.across * face.holeOffset, face.axis, face.from}};
    }
    const double low = face.profile.sagAt(face.from);
    const double high = face.profile.sagAt(face.to);
    const double half = (face.to - face.from) / 2;
    Opening opening{face.origin + face.axis * high, face.axis, face.to};
    double thickness = stage.faces[index].profile.highest - stage.faces[index].profile.lowest;
    if (face.form == Face::Form::Extruded) {
        opening = {face.origin + face.across * (face.from + half) + face.axis * ((low + high) / 2),
                   face.axis, length(Vec2{half, face.depth})};
    } else if (face.form == Face::Form::Lid) {
        opening.radius = length(boxAround(stage.world->outlines[face.outline]).size()) / 2;
    } else if (face.form == Face::Form::Tube) {
        // The rim of a lens passes little, and none of it in focus.
        if (isClear)
            return std::nullopt;
        opening = {face.origin + face.axis * (face.from + half), face.axis,
                   std::max(face.depth, face.farRadius)};
        thickness = half;
    }
    // A source that fills much of the view is found better by rays in every direction.
    const double radius = length(Vec2{opening.radius, thickness});
    const double away = length(opening.centre - sensor.centre);
    const bool isFlat = thickness == 0 && face.profile.isFlat();
    if (isLuminous && away < (isFlat ? 0.6 : 1.2) * radius)
        return std::nullopt;
    if (!isLuminous || isFlat)
        return Candidate{opening, thickness, isLuminous};
    // A round thing looks like a disc that faces the sensor.
    return Candidate{{opening.centre, unit(opening.centre - sensor.centre),
                      radius * length(Vec2{1, (reach + radius) / (away - radius)})},
                     2 * radius,
                     true};
}

/// An even spread over the unit disc.
Vec2 sunflower(int seed, int seeds, int turn) {
    constexpr double goldenAngle = 2.399963229728653;
    return directionAt(goldenAngle * seed + turn) * std::sqrt((seed + 0.5) / seeds);
}

class Aimer {
public:
    Aimer(const Stage& stage, const Sensor& sensor, double aspect)
        : m_stage(stage), m_aiming{sensor}, m_aspect(aspect) {}

    Aiming run() {
        if (m_aiming.sensor.only) {
            keep(m_aiming.sensor.only);
            return m_aiming;
        }
        for (const Candidate& candidate : listCandidates())
            if (m_aiming.aims.size() < mostAims && isUseful(candidate))
                keep(candidate.opening);
        if (isUseful(std::nullopt))
            keep(std::nullopt);
        return m_aiming;
    }

    /// Light that has been through something counts for far more than light that has not.
    double score = 0;

private:
    struct Trial {
        Vec2 place; ///< In the opening.
        double weight = 0;
        double length = 0;
        Landing landing;
    };

    [[nodiscard]] std::vector<Candidate> listCandidates() const {
        const Sensor& sensor = m_aiming.sensor;
        const double reach = length(sensor.up) * length(Vec2{1, m_aspect});
        std::vector<Candidate> all;
        for (std::size_t i = 0; i < m_stage.faces.size(); ++i)
            if (const auto candidate = candidateFor(m_stage, i, sensor, reach);
                candidate && dot(candidate->opening.centre - sensor.centre, sensor.normal) >
                                 -candidate->opening.radius)
                all.push_back(*candidate);
        // A hole comes before the lens that lies on it, since it is the smaller.
        std::ranges::stable_sort(all, {}, [&](const Candidate& it) {
            return length(it.opening.centre - sensor.centre) + 1e-3 * it.opening.radius;
        });
        all.resize(std::min(all.size(), mostCandidates));
        return all;
    }

    [[nodiscard]] Vec3 pointAt(int node, int side) const {
        const Sensor& sensor = m_aiming.sensor;
        const int row = node / side;
        return sensor.centre +
               sensor.right() * (m_aspect * (2.0 * (node % side) / (side - 1) - 1) * 0.999) +
               sensor.up * ((2.0 * row / (side - 1) - 1) * 0.999);
    }

    /// It leaves out the rays that cross an aim that is already kept.
    [[nodiscard]] std::vector<Trial> tryRays(const std::optional<Opening>& opening, Vec3 from,
                                             const Ellipse& within, int count, int turn) const {
        const Vec3 normal = m_aiming.sensor.normal;
        const Vec3 axis = opening ? opening->axis : normal;
        const Vec3 across = acrossOf(axis);
        std::vector<Trial> trials;
        std::vector<Ray> rays;
        for (int seed = 0; seed < count; ++seed) {
            const Vec2 spread = sunflower(seed, count, turn);
            const Vec2 place =
                within.centre + Vec2{spread.x * within.radii.x, spread.y * within.radii.y};
            if (dot(place, place) >= 1)
                continue;
            const Vec3 sideways = across * place.x + cross(axis, across) * place.y;
            const Vec3 toward = opening ? opening->centre + sideways * opening->radius - from
                                        : sideways + normal * std::sqrt(1 - dot(place, place));
            const Vec3 way = unit(toward);
            const auto isCrossed = [&](const Aim& aim) {
                const Opening earlier = aim.opening.value_or(Opening());
                const double length =
                    dot(earlier.centre - from, earlier.axis) / dot(way, earlier.axis);
                return length > 0 &&
                       optics::length(from + way * length - earlier.centre) < earlier.radius;
            };
            if (!(dot(way, normal) > 1e-6) || std::ranges::any_of(m_aiming.aims, isCrossed))
                continue;
            const double size = opening
                                    ? opening->radius * opening->radius * std::abs(dot(way, axis)) *
                                          dot(way, normal) / dot(toward, toward)
                                    : 1;
            trials.push_back(
                {place, size * pi * within.radii.x * within.radii.y / count, length(toward)});
            rays.push_back({from + normal * (1e-3 * length(m_aiming.sensor.up)), way});
        }
        for (std::size_t i = 0; const Landing& landing : follow(m_stage, rays))
            trials[i++].landing = landing;
        return trials;
    }

    [[nodiscard]] bool isLit(const Landing& landing) const {
        return landing.face >= 0 ? m_stage.faces[landing.face].does == ReadyFace::Does::Stop &&
                                       m_stage.faces[landing.face].table != noTable
                                 : m_stage.world->sky.has_value();
    }
    [[nodiscard]] bool getsOut(const Landing& landing) const {
        return landing.face < 0 || isLit(landing);
    }

    /// Trial rays may all miss a small source, so an opening is useful if light could come that
    /// way.
    bool isUseful(const std::optional<Candidate>& candidate) {
        constexpr int side = 3;
        constexpr int rays = 128;
        int open = 0;
        for (int node = 0; node < side * side; ++node) {
            for (const Trial& trial :
                 tryRays(candidate ? std::optional(candidate->opening) : std::nullopt,
                         pointAt(node, side), {}, rays, node)) {
                const Landing& landing = trial.landing;
                const bool isDirect =
                    !candidate ||
                    landing.firstLength > 0.99 * trial.length - 2 * candidate->thickness;
                const bool needsLight = !candidate || candidate->isLuminous;
                if (needsLight ? isLit(landing)
                               : isDirect && landing.turns + (getsOut(landing) ? 1 : 0) > 0 &&
                                     (getsOut(landing) || m_aiming.aims.empty())) {
                    ++open;
                    score += trial.weight * (isLit(landing) ? 1 : 1e-6) * (needsLight ? 1 : 1e3);
                }
            }
        }
        return open > (candidate ? 0 : 8);
    }

    /// The ellipse round the rays that get out, with a margin for the gaps between them.
    [[nodiscard]] std::optional<Ellipse> narrowed(const Opening& opening, int node,
                                                  const Ellipse& within, int count) {
        std::vector<Vec2> clear;
        for (const Trial& trial : tryRays(opening, pointAt(node, Aim::side), within, count, node)) {
            m_hasStrays = m_hasStrays || (getsOut(trial.landing) && trial.landing.isStray);
            if (getsOut(trial.landing) && !trial.landing.isStray)
                clear.push_back(trial.place);
        }
        if (clear.empty())
            return std::nullopt;
        Box box{clear[0], clear[0]};
        for (const Vec2 place : clear)
            box = box.including(place);
        const Vec2 gap = within.radii * std::sqrt(pi / count);
        const Vec2 radii = box.size() / 2 + gap / 2;
        double scale = 1;
        for (const Vec2 place : clear)
            scale = std::max(scale, length(Vec2{(place.x - box.centre().x) / radii.x,
                                                (place.y - box.centre().y) / radii.y}));
        return Ellipse{box.centre(), radii * scale + gap * (clear.size() < 40 ? 1.5 : 0.4)};
    }

    void keep(const std::optional<Opening>& opening) {
        Aim aim{opening};
        if (opening && m_aiming.aims.empty()) {
            narrow(aim, *opening);
            constexpr int middle = Aim::side * Aim::side / 2;
            for (const Trial& trial :
                 tryRays(opening, m_aiming.sensor.centre, aim.pupils[middle], 512, 0))
                m_aiming.openness +=
                    getsOut(trial.landing) ? trial.weight * trial.landing.share : 0;
        }
        m_aiming.aims.push_back(aim);
    }

    /// Only a stop within a lens leaves a pupil that moves smoothly across the picture. The mark of
    /// one is that light gets through in the middle, and that the pupils change little between
    /// points.
    void narrow(Aim& aim, const Opening& opening) {
        constexpr int nodes = Aim::side * Aim::side;
        std::array<std::optional<Ellipse>, nodes> found;
        const auto find = [&](int node, Ellipse within) -> std::optional<Ellipse> {
            const auto rough = narrowed(opening, node, within, 192);
            return rough && rough->radii.x * rough->radii.y < 0.8
                       ? narrowed(opening, node, *rough, 192)
                       : rough;
        };
        const auto middle = narrowed(opening, nodes / 2, {}, 2048);
        if (!middle || middle->radii.x * middle->radii.y > 0.8)
            return;
        // Outward from the middle, a point's pupil is looked for first where the last one was.
        std::array<int, nodes> order{};
        for (int node = 0; node < nodes; ++node)
            order.at(node) = node;
        const auto apart = [](int a, int b) {
            return std::abs(a / Aim::side - b / Aim::side) +
                   std::abs(a % Aim::side - b % Aim::side);
        };
        std::ranges::stable_sort(order, {}, [&](int node) { return apart(node, nodes / 2); });
        for (const int node : order) {
            found.at(node) = find(node, {});
            if (!found.at(node))
                found.at(node) = find(
                    node, node == nodes / 2 ? *middle
                                            : narrowed(opening, node, {}, 1024).value_or(*middle));
        }
        for (int node = 0; node < nodes; ++node) {
            // Where no light arrives, the nearest pupil serves for the pixels in between.
            const int nearest = std::ranges::min(
                order, {}, [&](int other) { return found.at(other) ? apart(node, other) : nodes; });
            const Ellipse pupil = found.at(nearest).value_or(Ellipse());
            const Vec2 radii = nearest == node ? pupil.radii : pupil.radii * 1.5;
            aim.pupils.at(node) = radii.x * radii.y < 1 ? Ellipse{pupil.centre, radii} : Ellipse();
        }
        aim.hasStrays = m_hasStrays;
    }

    const Stage& m_stage;
    Aiming m_aiming;
    double m_aspect;
    bool m_hasStrays = false;
};

} // namespace

Aiming aimFrom(const Stage& stage, const Sensor& sensor, double aspect) {
    Aimer front(stage, sensor, aspect);
    Aiming aiming = front.run();
    if (!sensor.isTwoSided)
        return aiming;
    Sensor turned = sensor;
    turned.normal = sensor.normal * -1;
    Aimer back(stage, turned, aspect);
    Aiming other = back.run();
    return back.score > front.score ? other : aiming;
}

} // namespace fanlight::optics::solid
