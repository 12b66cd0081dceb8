#include "optics/solid/stage.h"

#include <numeric>

namespace fanlight::optics::solid {
namespace {

float single(double value) {
    return static_cast<float>(value);
}

struct Extent {
    static constexpr double far = 1e30;
    Vec3 low{far, far, far};
    Vec3 high{-far, -far, -far};

    void include(Vec3 point, Vec3 margin = {}) {
        const Vec3 least = point - margin;
        const Vec3 most = point + margin;
        low = {std::min(low.x, least.x), std::min(low.y, least.y), std::min(low.z, least.z)};
        high = {std::max(high.x, most.x), std::max(high.y, most.y), std::max(high.z, most.z)};
    }
    void include(const Extent& other) { include(other.middle(), (other.high - other.low) * 0.5); }
    [[nodiscard]] Vec3 middle() const { return (low + high) * 0.5; }
    [[nodiscard]] bool overlaps(const Extent& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y && low.z <= other.high.z && other.low.z <= high.z;
    }
    [[nodiscard]] double area() const {
        const Vec3 size = high - low;
        return size.x * size.y + size.y * size.z + size.z * size.x;
    }
};

ReadyProfile readyProfile(const Profile& profile, double radius) {
    ReadyProfile ready{single(profile.curvature), single(profile.conic)};
    ready.radiusSquared = single(radius * radius);
    double power = 1;
    for (int i = 0; i < std::ssize(profile.terms); ++i) {
        power *= radius * radius;
        if (profile.terms.at(i) == 0)
            continue;
        ready.terms.at(i) = single(profile.terms.at(i) * power);
        ready.termCount = i + 1;
    }
    const int steps = profile.isConic() ? 1 : 64;
    for (int i = 1; i <= steps; ++i) {
        const float sag =
            single((profile.isConic() ? 1 : 1.01) * profile.sagAt(radius * i / steps));
        ready.lowest = std::min(ready.lowest, sag);
        ready.highest = std::max(ready.highest, sag);
    }
    return ready;
}

ReadyFace::Form formOf(const Face& face) {
    using Form = ReadyFace::Form;
    switch (face.form) {
    case Face::Form::Tube: return Form::Tube;
    case Face::Form::Lid: return Form::Lid;
    case Face::Form::Extruded: return face.profile.isFlat() ? Form::Card : Form::Wall;
    default:
        return face.profile.isFlat()    ? Form::Ring
               : face.profile.isConic() ? Form::Cap
                                        : Form::Asphere;
    }
}

ReadyFace readyFace(Face face, Vec3 centre) {
    // A long face, such as a pond's, is measured from its point that is nearest to the observer.
    if (formOf(face) == ReadyFace::Form::Card && std::holds_alternative<Bare>(face.covering)) {
        const double shift = std::clamp(dot(centre - face.origin, face.across), face.from, face.to);
        face.origin = face.origin + face.across * shift;
        face.from -= shift;
        face.to -= shift;
    }
    const double radius = std::max(std::abs(face.from), std::abs(face.to));
    const double sag = face.profile.sagAt(radius);
    const Vec3 origin = face.origin - centre;
    return {.form = formOf(face),
            .origin = rounded(origin),
            .axis = rounded(face.axis),
            .across = rounded(face.across),
            .deep = rounded(cross(face.across, face.axis)),
            .profile = readyProfile(face.profile, radius),
            .from = single(face.from),
            .to = single(face.to),
            .depth = single(face.depth),
            .slope = single((face.farRadius - face.depth) / (face.to - face.from)),
            .holeOffset = single(face.holeOffset),
            .reach = single(1.001 * length(Vec3{radius, sag, face.depth})),
            .tolerance = single(2e-6 * length(origin)),
            .outline = face.outline};
}

Extent extentOf(const World& world, const Face& face, Vec3 centre) {
    Extent extent;
    const auto addCircle = [&](double along, double radius) {
        const auto side = [&](double part) {
            return radius * std::sqrt(std::max(0.0, 1 - part * part));
        };
        extent.include(face.origin + face.axis * along - centre,
                       {side(face.axis.x), side(face.axis.y), side(face.axis.z)});
    };
    const ReadyProfile profile = readyProfile(face.profile, std::max(-face.from, face.to));
    if (face.form == Face::Form::Lid) {
        const Box box = boxAround(world.outlines[face.outline]);
        extent.include(face.origin - centre, lifted(box.size() / 2));
    } else if (face.form == Face::Form::Tube) {
        addCircle(face.from, face.depth);
        addCircle(face.to, face.farRadius);
    } else {
        for (const double sag : {profile.lowest, profile.highest}) {
            if (face.form == Face::Form::Turned)
                addCircle(sag, face.to);
            else
                for (const double along : {face.from, face.to})
                    for (const double deep : {-face.depth, face.depth})
                        extent.include(face.origin + face.axis * sag + face.across * along +
                                       cross(face.across, face.axis) * deep - centre);
        }
    }
    const auto margin = [](double low, double high) { return 1e-5 * std::max(-low, high); };
    const Vec3 middle = extent.middle();
    const double least = 1e-6 * length(middle);
    extent.include(middle, (extent.high - extent.low) * 0.5 +
                               Vec3{least + margin(extent.low.x, extent.high.x),
                                    least + margin(extent.low.y, extent.high.y),
                                    least + margin(extent.low.z, extent.high.z)});
    return extent;
}

IndexGrid gridOf(const Grading& grading, const Box& box, Vec3 centre) {
    constexpr int side = IndexGrid::side;
    const Vec2 cell = box.size() / (side - 1);
    IndexGrid grid{rounded(lifted(box.min) - centre), rounded({1 / cell.x, 1 / cell.y})};
    std::vector<double> indices;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 point = box.min + Vec2{column * cell.x, row * cell.y};
            indices.push_back(grading.index(point, sodiumD));
            const double absorption = grading.absorption ? grading.absorption(point, sodiumD) : 0;
            grid.absorption.push_back(absorption > 0 ? single(std::min(absorption, 1e9)) : 0);
        }
    }
    const auto isSound = [](double index) { return index > 1e-3 && index < 1e3; };
    const auto slopeAt = [&](int entry, int place, int stride, double size) {
        const int before = place > 0 && isSound(indices[entry - stride]) ? 1 : 0;
        const int after = place < side - 1 && isSound(indices[entry + stride]) ? 1 : 0;
        return isSound(indices[entry]) && before + after > 0
                   ? single((indices[entry + after * stride] - indices[entry - before * stride]) /
                            ((before + after) * size * indices[entry]))
                   : 0;
    };
    for (int entry = 0; entry < side * side; ++entry) {
        grid.index.push_back(isSound(indices[entry]) ? single(indices[entry]) : 1);
        grid.slopeX.push_back(slopeAt(entry, entry % side, 1, cell.x));
        grid.slopeY.push_back(slopeAt(entry, entry / side, side, cell.y));
    }
    return grid;
}

/// The boxes of the lenses on one axis often overlap, though their glass does not.
bool staysClearOf(const Face& face, const Volume& volume) {
    const auto* lens = std::get_if<Turning>(&volume.form);
    if (lens == nullptr || face.form != Face::Form::Turned)
        return false;
    const std::optional<double> ahead = placeOnAxis(lens->origin, lens->axis, face);
    if (!ahead)
        return false;
    const double way = dot(face.axis, lens->axis);
    const double margin = 1e-3 * lens->radius();
    bool isBefore = true;
    bool isBehind = true;
    for (int step = 0; step <= 32; ++step) {
        const double height = std::min(face.to, lens->radius()) * step / 32;
        const double place = *ahead + way * face.profile.sagAt(height);
        isBefore = isBefore && place < lens->front.sagAt(height) - margin;
        isBehind = isBehind && place > lens->thickness + lens->back.sagAt(height) + margin;
    }
    return isBefore || isBehind;
}

std::vector<Spectrum> lightsOf(const World& world) {
    std::vector<Spectrum> lights(world.sky || world.isRoomLit ? 1 : 0);
    for (const Face& face : world.faces)
        if (const auto* paint = std::get_if<Paint>(&face.covering);
            paint != nullptr && paint->kind == Paint::Kind::Luminous)
            lights.push_back(paint->light);
    return lights;
}

class Stager {
public:
    explicit Stager(Stage& stage) : m_stage(stage), m_world(*stage.world) {}

    void prepare() {
        const Wavelengths& all = m_stage.wavelengths;
        for (int channel = 0; const auto part : {&Rgb::r, &Rgb::g, &Rgb::b}) {
            m_stage.pigments.at(channel) =
                addTable([&](std::size_t i) { return all.pigments[i].*part; });
            m_stage.weights.at(channel++) =
                addTable([&](std::size_t i) { return all.weights[i].*part; });
        }
        m_stage.daylight = addLight({});
        m_stage.sky = m_world.sky ? addLight(m_world.sky->light) : noTable;
        for (const Shape& outline : m_world.outlines) {
            std::vector<ReadyEdge>& edges = m_stage.outlines.emplace_back();
            for (const Curve& curve : curvesOf(outline))
                edges.push_back({rounded(lifted(curve.from) - m_stage.centre),
                                 rounded(lifted(curve.to) - m_stage.centre),
                                 readyFace(faceAlong(curve), m_stage.centre)});
        }
        for (const Volume& volume : m_world.volumes)
            addVolume(volume);
        for (const Face& face : m_world.faces)
            addFace(face);
        std::vector<int> order(m_world.faces.size());
        std::iota(order.begin(), order.end(), 0);
        if (!order.empty())
            addNodes(order, 0);
        findNeighbours();
        findCorridors();
        findDarkSides();
    }

private:
    template <class ValueAt>
    Table addTable(const ValueAt& valueAt) {
        const auto first = static_cast<Table>(m_stage.tables.size());
        for (std::size_t i = 0; i < m_stage.wavelengths.nanometres.size(); ++i)
            m_stage.tables.push_back(single(valueAt(i)));
        return first;
    }
    template <class ValueAt>
    Table addByWavelength(const ValueAt& valueAt) {
        return addTable([&](std::size_t i) { return valueAt(m_stage.wavelengths.nanometres[i]); });
    }
    Table addLight(const Spectrum& light) {
        return addTable([&](std::size_t i) { return m_stage.wavelengths.strengthOf(light, i); });
    }

    void addVolume(const Volume& volume) {
        const Glass& glass = volume.glass;
        ReadyVolume ready{.reflects = glass.reflects};
        if (const auto* lens = std::get_if<Turning>(&volume.form)) {
            ready.origin = rounded(lens->origin - m_stage.centre);
            ready.axis = rounded(lens->axis);
            ready.front = readyProfile(lens->front.profile, lens->front.clearRadius);
            ready.back = readyProfile(lens->back.profile, lens->back.clearRadius);
            ready.thickness = single(lens->thickness);
        } else {
            ready.outline = std::get<Extrusion>(volume.form).outline;
            ready.depth = single(std::get<Extrusion>(volume.form).depth);
        }
        ready.index = addByWavelength([&](double wavelength) {
            return (glass.isNegative ? -1 : 1) * glass.material.indexAt(wavelength);
        });
        if (glass.tint || glass.material.absorption > 0)
            ready.absorption = addByWavelength([&](double wavelength) {
                return glass.material.absorption + (glass.tint ? glass.tint->at(wavelength) : 0);
            });
        if (glass.grading)
            ready.grid = gridOf(*glass.grading, boxAround(glass.shape), m_stage.centre);
        m_stage.volumes.push_back(std::move(ready));
    }

    Table addSkin(const Skin& skin) {
        const Coating& coating = skin.coating;
        const auto* tint = std::get_if<Tint>(&skin.finish);
        const auto* plate = std::get_if<Retarder>(&skin.finish);
        const Table first = addByWavelength([&](double wavelength) {
            return coating.band.holds(wavelength) ? coating.reflectance : 0;
        });
        for (const double passed : {coating.passS, coating.passP})
            addByWavelength([&](double wavelength) {
                return !coating.band.holds(wavelength)
                           ? 1
                           : passed * (tint != nullptr ? tint->transmittance.at(wavelength) : 1);
            });
        addByWavelength([&](double wavelength) {
            return coating.band.holds(wavelength) ? coating.convergence : 0;
        });
        if (plate != nullptr)
            for (const auto part : {&Vec2::x, &Vec2::y})
                addByWavelength([&](double wavelength) {
                    return directionAt(2 * pi * plate->delay / wavelength).*part;
                });
        m_stage.tracksPolarisation = m_stage.tracksPolarisation || coating.passS != coating.passP ||
                                     std::holds_alternative<PolarisingSheet>(skin.finish);
        return first;
    }

    void addFace(const Face& face) {
        using Does = ReadyFace::Does;
        ReadyFace ready = readyFace(face, m_stage.centre);
        const std::size_t place = m_stage.faces.size();
        const bool repeats = place > 0 && m_world.faces[place - 1].covering == face.covering;
        if (repeats)
            ready.table = m_stage.faces.back().table;
        if (const auto* bare = std::get_if<Bare>(&face.covering)) {
            ready.does = Does::Refract;
            ready.volume = bare->volume;
            ready.outward = bare->outward;
            ready.isOfLens = std::holds_alternative<Turning>(m_world.volumes[bare->volume].form);
        } else if (const auto* skin = std::get_if<Skin>(&face.covering)) {
            const Finish& finish = skin->finish;
            ready.does = std::holds_alternative<Ruling>(finish) ||
                                 std::holds_alternative<ThinLayer>(finish) ||
                                 std::holds_alternative<CustomRays>(finish)
                             ? Does::Scatter
                             : Does::Coat;
            ready.table = repeats ? ready.table : addSkin(*skin);
        } else if (const Paint& paint = std::get<Paint>(face.covering);
                   paint.kind == Paint::Kind::Luminous) {
            ready.table = repeats ? ready.table : addLight(paint.light);
            m_stage.tracksPolarisation =
                m_stage.tracksPolarisation || paint.polarisation != Polarisation::None;
        } else {
            ready.table = m_world.isRoomLit ? m_stage.daylight : noTable;
            ready.isCutAway = m_world.isRoomLit && paint.kind == Paint::Kind::Housing;
        }
        m_stage.faces.push_back(std::move(ready));
        m_extents.push_back(extentOf(m_world, face, m_stage.centre));
    }

    /// It splits where the boxes' areas say that a ray will have least to search. Deep in the tree
    /// it halves instead, which bounds the depth.
    void addNodes(std::span<int> faces, int depth) {
        Extent whole;
        for (const int face : faces)
            whole.include(m_extents[face]);
        const std::size_t own = m_stage.nodes.size();
        m_stage.nodes.push_back({rounded(whole.low), rounded(whole.high)});
        if (faces.size() == 1) {
            m_stage.nodes[own].face = faces[0];
            return;
        }
        constexpr std::array axes{&Vec3::x, &Vec3::y, &Vec3::z};
        const auto sortAlong = [&](int axis) {
            std::ranges::sort(faces, {},
                              [&](int face) { return m_extents[face].middle().*axes.at(axis); });
        };
        double cheapest = std::numeric_limits<double>::infinity();
        std::size_t split = faces.size() / 2;
        std::vector<double> costAfter(faces.size());
        for (int axis = 0; axis < 3; ++axis) {
            sortAlong(axis);
            Extent after;
            for (std::size_t i = faces.size() - 1; i > 0; --i) {
                after.include(m_extents[faces[i]]);
                costAfter[i] = after.area() * static_cast<double>(faces.size() - i);
            }
            Extent before;
            for (std::size_t i = 1; i < faces.size(); ++i) {
                before.include(m_extents[faces[i - 1]]);
                const double cost = before.area() * static_cast<double>(i) + costAfter[i];
                if (cost < cheapest && (depth < 20 || i == faces.size() / 2)) {
                    cheapest = cost;
                    split = i;
                    m_stage.nodes[own].splitAxis = axis;
                }
            }
        }
        sortAlong(m_stage.nodes[own].splitAxis);
        addNodes(faces.first(split), depth + 1);
        m_stage.nodes[own].secondChild = static_cast<int>(m_stage.nodes.size());
        addNodes(faces.subspan(split), depth + 1);
    }

    void findNeighbours() {
        std::vector<Extent> volumes(m_world.volumes.size());
        for (std::size_t i = 0; i < m_extents.size(); ++i)
            if (m_stage.faces[i].volume >= 0)
                volumes[m_stage.faces[i].volume].include(m_extents[i]);
        for (int volume = 0; volume < std::ssize(volumes); ++volume) {
            if (volumes[volume].overlaps({{}, {}}))
                m_stage.atCentre.push_back(volume);
            for (std::size_t i = 0; i < m_extents.size(); ++i)
                if (ReadyFace& face = m_stage.faces[i];
                    face.does != ReadyFace::Does::Stop && volumes[volume].overlaps(m_extents[i]) &&
                    (face.volume == volume ||
                     !staysClearOf(m_world.faces[i], m_world.volumes[volume])))
                    face.neighbours.push_back(volume);
        }
    }

    void findDarkSides() {
        if (m_world.sky)
            return;
        Extent bright;
        for (std::size_t i = 0; i < m_extents.size(); ++i) {
            const ReadyFace& face = m_stage.faces[i];
            const auto* skin = std::get_if<Skin>(&m_world.faces[i].covering);
            if (face.does == ReadyFace::Does::Coat   ? skin->coating.reflectance > 0
                : face.does == ReadyFace::Does::Stop ? face.table != noTable
                                                     : !face.isOfLens)
                bright.include(m_extents[i]);
        }
        const Vec3 half = (bright.high - bright.low) * 0.5;
        for (std::size_t i = 0; i < m_extents.size(); ++i) {
            const Face& face = m_world.faces[i];
            const double ahead = dot(bright.middle() + m_stage.centre - face.origin, face.axis);
            const double reach = std::abs(half.x * face.axis.x) + std::abs(half.y * face.axis.y) +
                                 std::abs(half.z * face.axis.z);
            if (m_stage.faces[i].isOfLens && face.form == Face::Form::Turned)
                m_stage.faces[i].facesDark = {ahead > reach, ahead < -reach};
        }
    }

    void findMediumBeyond(Corridor& corridor, Vec3 way) const {
        const Face& face = m_world.faces[corridor.next];
        const ReadyFace& ready = m_stage.faces[corridor.next];
        const auto twin = std::ranges::find_if(
            m_world.faces, [&](const Face& it) { return areCemented(face, it); });
        const int behind = twin != m_world.faces.end() ? std::get<Bare>(twin->covering).volume : -1;
        const double radius = twin != m_world.faces.end() ? std::min(face.to, twin->to) : face.to;
        corridor.radiusSquared = single(radius * radius);
        corridor.beyond = ready.outward * dot(way, face.axis) > 0 ? ready.volume : behind;
        corridor.isPlain = ready.volume >= 0 && face.profile.isConic() && face.profile.conic == 0 &&
                           std::ranges::all_of(ready.neighbours, [&](int it) {
                               return (it == ready.volume || it == behind) &&
                                      m_stage.volumes[it].absorption == noTable &&
                                      m_stage.volumes[it].grid.index.empty() &&
                                      !m_world.volumes[it].glass.isNegative;
                           });
    }

    void findCorridors() {
        constexpr int mostFaces = 600;
        constexpr std::size_t mostOthers = 8;
        const std::vector<Face>& faces = m_world.faces;
        for (int from = 0; from < std::ssize(faces) && std::ssize(faces) <= mostFaces; ++from) {
            if (faces[from].form != Face::Form::Turned ||
                m_stage.faces[from].does == ReadyFace::Does::Stop)
                continue;
            for (const int way : {1, -1}) {
                Corridor corridor{nextOnAxis(faces, from, way)};
                if (corridor.next < 0)
                    continue;
                Extent hull = m_extents[from];
                hull.include(m_extents[corridor.next]);
                for (int i = 0; i < std::ssize(faces); ++i)
                    if (i != corridor.next && hull.overlaps(m_extents[i]) &&
                        mayLieBetween(faces[from], faces[corridor.next], faces[i]))
                        corridor.others.push_back(i);
                findMediumBeyond(corridor, faces[from].axis * way);
                if (corridor.others.size() <= mostOthers)
                    m_stage.faces[from].corridors.at(way > 0 ? 0 : 1) = std::move(corridor);
            }
        }
    }

    Stage& m_stage;
    const World& m_world;
    std::vector<Extent> m_extents; ///< By face.
};

} // namespace

Stage::Stage(std::shared_ptr<const World> given, Vec3 observer, std::optional<double> only)
    : world(std::move(given)), centre(observer),
      wavelengths(only ? std::vector{Spectrum{{{*only, 1}}, true}} : lightsOf(*world)) {
    Stager(*this).prepare();
}

} // namespace fanlight::optics::solid
