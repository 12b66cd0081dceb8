#include "optics/phase/diffracted_rays.h"

#include "optics/phase/superposition.h"
#include "optics/tracer/generation.h"

#include <numeric>

namespace fanlight::optics::phase {
namespace {

using Tiles = std::vector<const Tile*>;

/// Tiles share a fan if they are close together, and nothing close behind tells them apart.
std::map<std::pair<int, int>, Tiles> fansOf(const PhaseScene& scene, const Plate& plate,
                                            std::span<const Tile> tiles, const Monochrome& light) {
    const auto [low, high] = std::ranges::minmax_element(tiles, {}, &Tile::place);
    const double extent = high->place - low->place;
    const double together = std::max(scene.fromNanometres(6e5), extent / 7.9);
    std::map<std::pair<int, int>, Tiles> fans;
    for (const Tile& tile : tiles) {
        // Further behind than this, the light of neighbouring slits has mingled.
        const double near = tile.groupWidth * extent / light.wavelength / 2;
        const Vec2 way = tile.directionOf(tile.middleSlope(), plate.along).value_or(tile.onward);
        const Landing landing = firstLanding(
            scene.geometry, {tile.origin, way, scene.geometry.mediumAt(tile.origin)}, near, true);
        fans[{static_cast<int>((tile.place - low->place) / together),
              landing.surface == noSurface ? noBody : scene.geometry.bodyOf(landing.surface)}]
            .push_back(&tile);
    }
    return fans;
}

/// Cells of slope that hold all but the faintest of the light.
Cells slopesFor(const Tiles& tiles, const Monochrome& light, int most) {
    Opening slopes{tiles[0]->middleSlope(), tiles[0]->middleSlope()};
    Opening places{tiles[0]->place, tiles[0]->place};
    for (const Tile* tile : tiles) {
        slopes = {std::min(slopes.from, tile->firstSlope),
                  std::max(slopes.to, tile->slopeOf(tile->farField.size() - 1))};
        places = {std::min(places.from, tile->place), std::max(places.to, tile->place)};
    }
    slopes = {std::max(slopes.from, -tiles[0]->index), std::min(slopes.to, tiles[0]->index)};
    const double step = light.wavelength / (6 * (places.width() + tiles[0]->width));
    const int count = static_cast<int>(std::clamp(slopes.width() / step, 1.0, 1.0 * most));
    return {slopes.from, slopes.width() / count, count};
}

std::vector<Superposition> farFieldOf(const Tiles& tiles, double middle, const Cells& slopes,
                                      const Monochrome& light) {
    struct Group {
        const Tile* first = nullptr;
        double place = 0; ///< The sum of its tiles' places, and how many they are.
        int count = 0;
        std::vector<Complex> field;
    };
    std::map<int, Group> groups;
    for (const Tile* tile : tiles) {
        Group& group = groups[tile->group];
        if (group.first == nullptr)
            group = {tile, 0, 0, std::vector<Complex>(slopes.count)};
        const double aside = tile->place - middle;
        group.place += aside;
        ++group.count;
        Complex turn = std::polar(1.0, -light.wavenumber() * slopes.middleOf(0) * aside) *
                       phaseAgainst(tile->jones, group.first->jones);
        const Complex ahead = std::polar(1.0, -light.wavenumber() * slopes.step * aside);
        for (int cell = 0; cell < slopes.count; ++cell, turn *= ahead) {
            const double at = (slopes.middleOf(cell) - tile->firstSlope) / tile->slopeStep;
            if (const auto below = static_cast<std::size_t>(std::max(at, 0.0));
                at >= 0 && below + 1 < tile->farField.size())
                group.field[cell] += turn * (tile->farField[below] +
                                             (tile->farField[below + 1] - tile->farField[below]) *
                                                 (at - static_cast<double>(below)));
        }
    }
    std::vector<Superposition> sums;
    sums.reserve(slopes.count);
    std::vector<Field> fields;
    for (int cell = 0; cell < slopes.count; ++cell) {
        fields.clear();
        for (const auto& [number, group] : groups) {
            const Tile& tile = *group.first;
            const double aside = group.place / group.count;
            fields.push_back({group.field[cell], &tile.jones, -aside,
                              tile.delay + tile.middleSlope() * (middle + aside - tile.place) -
                                  slopes.middleOf(cell) * aside,
                              tile.launch});
        }
        sums.push_back(superpose(fields, light, slopes.step));
    }
    return sums;
}

DiffractedRays raysOfFan(const Plate& plate, const Tiles& tiles, const Monochrome& light,
                         int count) {
    double power = 0;
    double moment = 0;
    for (const Tile* tile : tiles) {
        power += tile->power;
        moment += tile->power * tile->place;
    }
    const Tile& any = *tiles.front();
    const double middle = power > 0 ? moment / power : any.place;
    const Vec2 origin = any.origin + plate.along * (middle - any.place);
    const Cells slopes = slopesFor(tiles, light, 12 * count);
    const std::vector<Superposition> cells = farFieldOf(tiles, middle, slopes, light);

    // Rays are dense where the light is bright, but the faint sides get their share too.
    const auto meritOf = [](const Superposition& cell) { return std::pow(cell.together(), 0.6); };
    const double merit =
        std::transform_reduce(cells.begin(), cells.end(), 0.0, std::plus(), meritOf);
    DiffractedRays fan{&plate};
    Superposition all;
    double gathered = 0;
    Vec2 sum; // Power, and power times slope.
    for (int cell = 0; cell < slopes.count; ++cell) {
        const Superposition& own = cells[cell];
        all.s += own.s;
        all.p += own.p;
        all.correlation += own.correlation;
        sum = sum + Vec2{1, slopes.middleOf(cell)} * (own.together() * slopes.step);
        gathered += meritOf(own);
        if (gathered < merit / count && cell + 1 < slopes.count)
            continue;
        if (const auto way = sum.x > 0 ? any.directionOf(sum.y / sum.x, plate.along) : std::nullopt)
            fan.bundle.rays.push_back({origin, *way, light.nanometres, sum.x});
        gathered = 0;
        sum = {};
    }
    if (fan.bundle.rays.empty())
        return fan;
    fan.bundle.pShare = std::clamp(all.p / all.together(), 0.0, 1.0);
    if (all.s * all.p > 0)
        fan.bundle.coherence = all.correlation / std::sqrt(all.s * all.p);
    const Vec2 first = fan.bundle.rays.front().direction;
    const Vec2 last = fan.bundle.rays.back().direction;
    fan.fan = {.at = origin,
               .angle = angleOf(first + last),
               .spread = 0.01 + std::abs(angleOf({dot(first, last), cross(first, last)})),
               .pShare = fan.bundle.pShare};
    return fan;
}

} // namespace

std::vector<DiffractedRays> diffractedRaysOf(const PhaseScene& scene, const Plate& plate,
                                             std::span<const Tile> tiles, double power,
                                             const Monochrome& light, int count) {
    std::vector<DiffractedRays> fans;
    if (tiles.empty())
        return fans;
    const auto shared = fansOf(scene, plate, tiles, light);
    double total = 0;
    for (const auto& [key, own] : shared) {
        DiffractedRays fan = raysOfFan(
            plate, own, light, std::max(count / 2, count / static_cast<int>(shared.size())));
        for (const Ray& ray : fan.bundle.rays)
            total += ray.weight;
        if (!fan.bundle.rays.empty())
            fans.push_back(std::move(fan));
    }
    // Limits are shares of a bundle's ray power, so that is made the power of a faint ray.
    for (DiffractedRays& fan : fans) {
        fan.bundle.rayPower = power / (10.0 * count);
        for (Ray& ray : fan.bundle.rays)
            ray.weight *= 10.0 * count / total;
    }
    return fans;
}

} // namespace fanlight::optics::phase
