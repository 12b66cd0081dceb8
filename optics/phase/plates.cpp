#include "optics/phase/plates.h"
#include "optics/tracer/tolerance.h"

namespace fanlight::optics::phase {
namespace {

constexpr std::size_t mostPlates = 32;
constexpr double endless = std::numeric_limits<double>::infinity();

struct Blade {
    Opening extent;
    bool sharpFrom = false;
    bool sharpTo = false;
    int body = noBody;
};

struct Row {
    Baseline line;
    std::vector<Blade> blades;
};

std::vector<Row> rowsOf(const Scene& scene) {
    constexpr std::size_t mostRows = 500;
    const double inLine = 2e-8 * reachOf(scene.bounds.box);
    std::vector<Row> rows;
    for (int body = 0; body < std::ssize(scene.bodies); ++body) {
        const auto* absorber = std::get_if<Absorber>(&scene.bodies[body]);
        const auto* line = absorber != nullptr ? std::get_if<Line>(&absorber->shape) : nullptr;
        if (line == nullptr || line->from == line->to ||
            (!scene.hasPhase && !absorber->sharpFrom && !absorber->sharpTo))
            continue;
        auto row = std::ranges::find_if(rows, [&](const Row& it) {
            const auto isOn = [&](Vec2 end) {
                const Vec2 run = end - it.line.origin;
                return std::abs(cross(it.line.along, run)) <= 1e-9 * length(run) + inLine;
            };
            return isOn(line->from) && isOn(line->to);
        });
        if (row == rows.end() && rows.size() == mostRows)
            continue;
        if (row == rows.end())
            row = rows.insert(row, Row{{line->from, unit(line->to - line->from)}});
        Blade blade{{row->line.placeOf(line->from), row->line.placeOf(line->to)},
                    absorber->sharpFrom,
                    absorber->sharpTo,
                    body};
        if (blade.extent.width() < 0)
            blade = {{blade.extent.to, blade.extent.from}, blade.sharpTo, blade.sharpFrom, body};
        row->blades.push_back(blade);
    }
    return rows;
}

/// Joins the blades that touch, and sharpens the edges of narrow gaps and of thin wires.
std::vector<Blade> joined(std::vector<Blade> blades, double narrow) {
    std::ranges::sort(blades, {}, [](const Blade& it) { return it.extent.from; });
    std::vector<Blade> solid;
    for (Blade blade : blades) {
        Blade* last = solid.empty() ? nullptr : &solid.back();
        if (last != nullptr && blade.extent.from - last->extent.to < 1e-12 * last->extent.width()) {
            if (blade.extent.to > last->extent.to)
                *last = {{last->extent.from, blade.extent.to}, last->sharpFrom, blade.sharpTo};
            continue;
        }
        if (last != nullptr && blade.extent.from - last->extent.to <= narrow)
            last->sharpTo = blade.sharpFrom = true;
        solid.push_back(blade);
    }
    if (solid.size() == 1 && solid[0].extent.width() <= narrow)
        solid[0].sharpFrom = solid[0].sharpTo = true;
    return solid;
}

Plate plateOf(const Scene& scene, const Row& row, std::span<const Blade> solid, Opening span) {
    Plate plate{row.line, span};
    double from = span.from;
    for (const Blade& blade : solid) {
        if (blade.extent.from > from)
            plate.openings.push_back({from, blade.extent.from});
        from = blade.extent.to;
        if (blade.sharpFrom)
            plate.edges.push_back(blade.extent.from);
        if (blade.sharpTo)
            plate.edges.push_back(blade.extent.to);
    }
    if (span.to > from)
        plate.openings.push_back({from, span.to});
    plate.isNarrow = std::ranges::all_of(plate.openings, [&](const Opening& it) {
        return it.width() * scene.nanometresPerUnit <= widestSlit * (1 + 1e-9);
    });
    for (const Blade& blade : row.blades) {
        if (blade.extent.to < span.from || blade.extent.from > span.to)
            continue;
        plate.bodies.push_back(blade.body);
        const auto& absorber = std::get<Absorber>(scene.bodies[blade.body]);
        plate.isSharp = plate.isSharp || absorber.sharpFrom || absorber.sharpTo;
        if (absorber.hole) {
            plate.hole = absorber.hole;
            plate.window = {plate.openings.front().from, plate.openings.back().to};
        }
    }
    return plate;
}

} // namespace

std::optional<double> Baseline::crossedBy(const Segment& ray, double tolerance) const {
    const double start = cross(along, ray.from - origin);
    const double rate = cross(along, ray.direction);
    const double end = start + rate * ray.length;
    if ((start < -tolerance && end >= -tolerance) || (start > tolerance && end <= tolerance))
        return std::min(-start / rate, ray.length);
    return std::nullopt;
}

std::vector<Opening> Plate::openWithin(Opening lit) const {
    std::vector<Opening> parts;
    for (const Opening& opening : openings)
        if (const Opening part{std::max(opening.from, lit.from), std::min(opening.to, lit.to)};
            part.width() > 0)
            parts.push_back(part);
    return parts;
}

double Plate::distanceToEdge(double place) const {
    const auto above = std::ranges::lower_bound(edges, place);
    return std::min(above != edges.end() ? *above - place : endless,
                    above != edges.begin() ? place - above[-1] : endless);
}

std::vector<Plate> findPlates(const Scene& scene) {
    std::vector<Plate> plates;
    for (const Row& row : rowsOf(scene)) {
        const std::vector<Blade> solid = joined(row.blades, widestSlit / scene.nanometresPerUnit);
        // A gap that has no sharp edge parts one plate from the next.
        for (std::size_t first = 0, last = 0; first < solid.size(); first = ++last) {
            while (last + 1 < solid.size() && (solid[last].sharpTo || solid[last + 1].sharpFrom))
                ++last;
            const Opening span{solid[first].sharpFrom ? -endless : solid[first].extent.from,
                               solid[last].sharpTo ? endless : solid[last].extent.to};
            const auto own = std::span(solid).subspan(first, last + 1 - first);
            if (plates.size() < mostPlates &&
                (own.size() > 1 || own[0].sharpFrom || own[0].sharpTo))
                plates.push_back(plateOf(scene, row, own, span));
        }
    }
    return plates;
}

} // namespace fanlight::optics::phase
