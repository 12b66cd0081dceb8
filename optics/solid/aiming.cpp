#include "optics/solid/aiming.h"

#include <utility>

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

/// As a share of the whole opening's.
double areaOf(const Ellipse& ellipse) {
    return ellipse.radii.x * ellipse.radii.y;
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
    [[nodiscard]] std::optional<Ellipse> narrowed(const Opening& opening, Vec3 from,
                                                  const Ellipse& within, int count) {
        std::vector<Vec2> clear;
        for (const Trial& trial : tryRays(opening, from, within, count, m_turns++)) {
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

    /// Closes in on a pupil, for as long as that makes it much smaller.
    [[nodiscard]] Ellipse refined(const Opening& opening, Vec3 from, Ellipse pupil) {
        for (int round = 0; round < 4 && areaOf(pupil) < 0.8; ++round) {
            const Ellipse closer = narrowed(opening, from, pupil, 192).value_or(pupil);
            if (areaOf(std::exchange(pupil, closer)) < 4 * areaOf(closer))
                break;
        }
        return pupil;
    }

    /// A move across the sensor, in the terms of an `Ellipse`.
    [[nodiscard]] static Vec2 inOpening(const Opening& opening, Vec3 move) {
        const Vec3 across = acrossOf(opening.axis);
        return Vec2{dot(move, across), dot(move, cross(opening.axis, across))} / opening.radius;
    }

    /// Trial rays over the whole opening miss a pupil that is a speck of it, as it is in glass that
    /// lies close to the sensor. So the pupil is followed from a point where it is known.
    [[nodiscard]] std::optional<Ellipse> followed(const Opening& opening, Vec3 from, Ellipse pupil,
                                                  Vec3 to) {
        const Vec2 reach = pupil.radii * 2.5;
        Vec2 drift = inOpening(opening, to - from);
        double done = 0;
        double step = 1;
        for (int tries = 0; tries < 16 && done < 1; ++tries) {
            step = std::min(step, 1 - done);
            const Vec3 point = from + (to - from) * (done + step);
            auto next = narrowed(opening, point, {pupil.centre + drift * step, reach}, 64);
            // It may have been found only by its edge.
            if (next)
                next = narrowed(opening, point, {next->centre, reach}, 96);
            if (next) {
                drift = (next->centre - pupil.centre) / step;
                pupil = *next;
                done += step;
            }
            step *= next ? 2 : 0.5;
        }
        return done < 1 ? std::nullopt : std::optional(pupil);
    }

    /// The pupil for the middle of the picture. A small one is looked for straight ahead.
    [[nodiscard]] std::optional<Ellipse> findMiddlePupil(const Opening& opening) {
        const Vec3 middle = m_aiming.sensor.centre;
        const Vec2 ahead = inOpening(opening, middle - opening.centre);
        for (const Ellipse& within :
             {Ellipse(), Ellipse{ahead, {0.15, 0.15}}, Ellipse{ahead, {0.02, 0.02}}})
            if (const auto pupil = narrowed(opening, middle, within, 2048))
                return refined(opening, middle, *pupil);
        return std::nullopt;
    }

    /// Only a stop within a lens leaves a pupil that moves smoothly across the picture. The mark of
    /// one is that light gets through in the middle, and that the pupils change little between
    /// points.
    void narrow(Aim& aim, const Opening& opening) {
        constexpr int nodes = Aim::side * Aim::side;
        const auto middle = findMiddlePupil(opening);
        if (!middle || areaOf(*middle) > 0.8)
            return;
        std::array<int, nodes> order{};
        for (int node = 0; node < nodes; ++node)
            order.at(node) = node;
        const auto apart = [](int a, int b) {
            return std::abs(a / Aim::side - b / Aim::side) +
                   std::abs(a % Aim::side - b % Aim::side);
        };
        std::ranges::stable_sort(order, {}, [&](int node) { return apart(node, nodes / 2); });
        const auto placeOf = [this](int node) { return pointAt(node, Aim::side); };
        std::array<std::optional<Ellipse>, nodes> found;
        found.at(nodes / 2) = middle;
        const auto nearestTo = [&](int node) {
            return std::ranges::min(
                order, {}, [&](int other) { return found.at(other) ? apart(node, other) : nodes; });
        };
        const bool isSpeck = areaOf(*middle) < 0.05;
        for (const int node : std::span(order).subspan(1)) {
            const int known = nearestTo(node);
            auto pupil = isSpeck ? std::nullopt : narrowed(opening, placeOf(node), {}, 192);
            if (!pupil)
                pupil = followed(opening, placeOf(known), found.at(known).value_or(*middle),
                                 placeOf(node));
            if (!pupil)
                pupil = narrowed(opening, placeOf(node), {}, 1024);
            if (pupil)
                found.at(node) = refined(opening, placeOf(node), *pupil);
        }
        for (int node = 0; node < nodes; ++node) {
            // Where no light arrives, the nearest pupil is carried on, for the pixels in between.
            const int nearest = nearestTo(node);
            Ellipse& pupil = aim.pupils.at(node) = found.at(nearest).value_or(*middle);
            if (nearest == node)
                continue;
            const Vec2 out = inOpening(opening, placeOf(nearest) - placeOf(nodes / 2));
            const double rate =
                dot(pupil.centre - middle->centre, out) / std::max(1e-12, dot(out, out));
            pupil = {pupil.centre + inOpening(opening, placeOf(node) - placeOf(nearest)) * rate,
                     pupil.radii * 1.5};
        }
        if (isSpeck)
            allowForBending(aim);
        for (Ellipse& pupil : aim.pupils)
            pupil = areaOf(pupil) < 1 ? pupil : Ellipse();
        aim.hasStrays = m_hasStrays;
    }

    /// Between the points a pupil is taken to move straight, so it is widened by how far it strays.
    static void allowForBending(Aim& aim) {
        const auto centreAt = [&](int row, int column) {
            return aim.pupils.at(row * Aim::side + column).centre;
        };
        for (int node = 0; Ellipse & pupil : aim.pupils) {
            const int row = std::clamp(node / Aim::side, 1, Aim::side - 2);
            const int column = std::clamp(node++ % Aim::side, 1, Aim::side - 2);
            const Vec2 twice = centreAt(row, column) * 2;
            const double bend =
                length(centreAt(row - 1, column) + centreAt(row + 1, column) - twice) +
                length(centreAt(row, column - 1) + centreAt(row, column + 1) - twice);
            pupil.radii = pupil.radii + Vec2{bend, bend} / 6;
        }
    }

    const Stage& m_stage;
    Aiming m_aiming;
    double m_aspect;
    bool m_hasStrays = false;
    int m_turns = 0; ///< Each set of trial rays is turned differently.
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
