#include "optics/solid/lens_bench.h"

namespace fanlight::optics::solid {

Vec2 Spot::centroid() const {
    Vec2 sum;
    for (const Vec2 point : points)
        sum = sum + point;
    return sum / static_cast<double>(points.size());
}

double Spot::rms() const {
    const Vec2 middle = centroid();
    double sum = 0;
    for (const Vec2 point : points)
        sum += dot(point - middle, point - middle);
    return std::sqrt(sum / static_cast<double>(points.size()));
}

LensBench::LensBench(const Shared<World>& lenses, const Opening& entrance, double wavelength)
    : m_entrance(entrance), m_stage(lenses, entrance.centre, wavelength) {
    // A height out of the page keeps all its digits, however small it is.
    const double height = 1e-4 * entrance.radius;
    const Landing near = follow(m_stage, std::array{parallelAt(height)}).front();
    const double slope = near.direction.z / dot(near.direction, entrance.axis);
    m_turns = near.turns;
    if (!getsThrough(near) || !(std::abs(slope) > 1e-10))
        return;
    m_focalLength = -height / slope;
    m_focusAt = dot(near.at - entrance.centre, entrance.axis) - near.at.z / slope;
}

Ray LensBench::parallelAt(double height) const {
    return {m_entrance.centre + outOfPage * height, m_entrance.axis};
}

bool LensBench::getsThrough(const Landing& landing) const {
    return landing.face < 0 && landing.turns == m_turns &&
           dot(landing.direction, m_entrance.axis) > 0;
}

double LensBench::fNumber() const {
    constexpr int steps = 64;
    double clear = 0;
    double step = 1.01 * m_entrance.radius;
    for (int round = 0; round < 4; ++round) {
        step /= steps;
        std::vector<Ray> rays;
        for (int i = 1; i <= steps; ++i)
            rays.push_back(parallelAt(clear + i * step));
        const std::vector<Landing> landings = follow(m_stage, rays);
        const auto stopped =
            std::ranges::find_if(landings, [this](const Landing& it) { return !getsThrough(it); });
        clear += step * static_cast<double>(stopped - landings.begin());
    }
    return std::abs(m_focalLength) / (2 * clear);
}

Spot LensBench::spotOf(Radians field, double nearness, double planeAt) const {
    const Vec3 axis = m_entrance.axis;
    const Vec3 up = acrossOf(axis);
    const Vec3 way = axis * std::cos(field) + up * std::sin(field);
    const Vec3 across = acrossOf(way);
    // At a steep angle, light may enter well behind the front of a bulging lens.
    const double reach = m_entrance.radius * (1 + std::abs(std::sin(field)));
    Spot spot;
    const auto traceWithin = [&](const Box& box, int side) -> std::optional<Box> {
        const Vec2 cell = box.size() / side;
        std::vector<Vec2> places;
        std::vector<Ray> rays;
        for (int i = 0; i < side * side; ++i) {
            const int row = i / side;
            const Vec2 place = places.emplace_back(
                box.min + Vec2{(i % side + 0.5) * cell.x, (row + 0.5) * cell.y});
            const Vec3 offset = outOfPage * place.x + across * place.y;
            const Vec3 own = unit(way + offset * (nearness * std::cos(field)));
            rays.push_back({m_entrance.centre + offset - own * (2 * reach), own});
        }
        spot.points.clear();
        std::optional<Box> passed;
        for (std::size_t i = 0; const Landing& landing : follow(m_stage, rays)) {
            const Vec2 place = places[i++];
            if (!getsThrough(landing))
                continue;
            passed = passed.value_or(Box{place, place}).including(place);
            const Vec3 from = landing.at - m_entrance.centre;
            const Vec3 point = from + landing.direction * ((planeAt - dot(from, axis)) /
                                                           dot(landing.direction, axis));
            spot.points.push_back({point.z, dot(point, up)});
        }
        return passed ? std::optional(Box{passed->min - cell, passed->max + cell}) : std::nullopt;
    };
    std::optional<Box> pupil = traceWithin(Box{}.grown(reach), 32);
    if (!pupil)
        pupil = traceWithin(Box{}.grown(reach), 192);
    for (const int side : {24, 48})
        if (pupil)
            pupil = traceWithin(*pupil, side);
    return spot;
}

} // namespace fanlight::optics::solid
