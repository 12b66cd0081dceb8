// Where rays start: from a list, or from the pixels of a picture.

void followRays(const Stage& stage, std::span<const Ray> rays, int group, Landing* landings) {
    Random random(1);
    std::vector<int> volumes(stage.volumes.size());
    for (int i = 0; int& volume : volumes)
        volume = i++;
    for (std::size_t first = 0; first < rays.size(); first += V::width) {
        const std::size_t count = std::min(V::width, rays.size() - first);
        std::array<Column, 6> columns{};
        for (std::size_t lane = 0; lane < V::width; ++lane) {
            const Ray& ray = rays[first + std::min(lane, count - 1)];
            const Float3 from = rounded(ray.from - stage.centre);
            const Float3 way = rounded(ray.direction);
            for (std::size_t i = 0;
                 const float part : {from.x, from.y, from.z, way.x, way.y, way.z})
                columns[i++][lane] = part;
        }
        const V3 from(V::load(columns[0].data()), V::load(columns[1].data()),
                      V::load(columns[2].data()));
        const V3 way(V::load(columns[3].data()), V::load(columns[4].data()),
                     V::load(columns[5].data()));
        Record record;
        Flight flight(stage,
                      stage.wavelengths.groups[group].first * bundleRays +
                          static_cast<int>(first % bundleRays),
                      random, &record);
        Rays flying = flight.start(from, way, 1.0F, 1e-4F * sqrt(dot(from, from)) + 1e-12F,
                                   volumes.size() < 64 ? volumes : stage.atCentre);
        const V startWeight = flying.weight;
        flight.fly(flying);
        for (std::size_t lane = 0; lane < count; ++lane)
            landings[first + lane] = {laneOf(flying.from, lane) + stage.centre,
                                      laneOf(flying.way, lane),
                                      columnOf(flying.weight / startWeight)[lane],
                                      columnOf(flight.light)[lane],
                                      columnOf(record.firstLength)[lane],
                                      static_cast<int>(columnOf(record.face)[lane]),
                                      static_cast<int>(columnOf(record.turns)[lane]),
                                      columnOf(record.strays)[lane] > 0};
    }
}

/// A bundle's rays lie on lattices over the pixel and the pupil. Each pixel shifts them by its own
/// random amounts, and each pass shifts them further by irrational ones.
class Lattice {
public:
    HWY_INLINE Lattice(std::uint64_t pixelBits, int pass) {
        constexpr std::array<std::uint16_t, 4> steps{0xdb4f, 0xbbe1, 0xc140, 0x91e1};
        for (std::size_t i = 0; i < steps.size(); ++i)
            m_shifts[i] = static_cast<float>(
                              ((pixelBits >> (16 * i)) + std::uint64_t{steps[i]} * pass) & 0xffff) /
                          0x10000;
    }

    /// From 0 to 1.
    [[nodiscard]] HWY_INLINE V at(int dimension, int firstRay) const {
        const V turns =
            mulAdd(V::counting() + firstRay, (dimension % 2 == 0 ? 7.0F : 5.0F) / bundleRays,
                   m_shifts[dimension]);
        return turns - wholePart(turns);
    }

    /// A point of the unit disc, as x and y.
    [[nodiscard]] HWY_INLINE V3 onDisc(int firstRay) const {
        // Series give the sine and cosine of half of an angle from −π to π.
        const V half = (at(3, firstRay) - 0.5F) * pi;
        const V square = half * half;
        const V sine =
            half *
            mulAdd(mulAdd(mulAdd(square, -1.849e-4F, 8.312e-3F), square, -0.166657F), square, 1.0F);
        const V cosine = mulAdd(mulAdd(mulAdd(square, -1.275e-3F, 4.1502e-2F), square, -0.499926F),
                                square, 1.0F);
        const V radius = sqrt(at(2, firstRay));
        return {radius * (cosine * cosine - sine * sine), radius * 2.0F * sine * cosine, 0.0F};
    }

private:
    std::array<float, 4> m_shifts{};
};

struct Launch {
    V3 from;
    V3 way;
    V weight; ///< Of what it finds.
};

HWY_INLINE Launch launchFrom(const Viewpoint& eye, const std::array<Float3, 2>& sides, V right,
                             V up, const V3& disc) {
    const V3 from =
        moved(V3(sides[0]) * (disc.x * eye.pupilRadius), sides[1], disc.y * eye.pupilRadius);
    const V3 way = moved(moved(rounded(eye.forward), sides[0], right * eye.halfHeight), sides[1],
                         up * eye.halfHeight);
    return {from, unit(moved(way, from, -eye.focus)), 1.0F};
}

/// An aim, measured from the stage's centre.
struct ReadyAim {
    bool isEverywhere = false;
    Float3 centre;
    Float3 axis;
    Float3 across;
    Float3 deep;
    float radius = 1;
    bool hasStrays = false;
    std::array<Ellipse, Aim::side> pupils; ///< Along one row of the picture.
    std::array<Vec2, Aim::side> rises;     ///< How far each moves, from one row to the next.
};

/// A pupil, as each ray of a pixel has it. A small one moves by more than its own size across a
/// coarse pixel.
struct RayPupils {
    V x;
    V y;
    Vec2 radii;
};

inline Ellipse blended(const Ellipse& a, const Ellipse& b, double share) {
    return {mix(a.centre, b.centre, share), mix(a.radii, b.radii, share)};
}

inline std::vector<ReadyAim> readyAims(const RowTask& task, const Sensor& sensor) {
    std::vector<ReadyAim> aims;
    const double place = (task.row + 0.5) / task.rows * (Aim::side - 1);
    const auto below = static_cast<std::size_t>(place);
    for (const Aim& aim : task.aims) {
        const Opening opening = aim.opening.value_or(Opening{sensor.centre, sensor.normal});
        const Vec3 across = acrossOf(opening.axis);
        ReadyAim& ready = aims.emplace_back(ReadyAim{
            !aim.opening, rounded(opening.centre - task.stage.centre), rounded(opening.axis),
            rounded(across), rounded(optics::cross(opening.axis, across)),
            static_cast<float>(opening.radius), aim.hasStrays});
        for (std::size_t i = 0; i < Aim::side; ++i) {
            const Ellipse& low = aim.pupils[below * Aim::side + i];
            const Ellipse& high = aim.pupils[(below + 1) * Aim::side + i];
            ready.pupils[i] = blended(low, high, place - static_cast<double>(below));
            ready.rises[i] = (high.centre - low.centre) * ((Aim::side - 1.0) / task.rows);
        }
    }
    return aims;
}

/// The weight is the solid angle that a ray stands for, times its cosine on the sensor.
HWY_INLINE Launch launchAt(std::span<const ReadyAim> aims, const RayPupils& pupil, const V3& from,
                           const V3& normal, const V3& disc) {
    const ReadyAim& aim = aims.back();
    const V u = mulAdd(disc.x, pupil.radii.x, pupil.x);
    const V v = mulAdd(disc.y, pupil.radii.y, pupil.y);
    const V3 sideways = moved(V3(aim.across) * u, aim.deep, v);
    const V rest = 1.0F - mulAdd(u, u, v * v);
    const double area = pi * pupil.radii.x * pupil.radii.y * aim.radius * aim.radius;
    Launch launch{from, moved(sideways, normal, sqrt(most(rest, 0.0F))), area};
    if (!aim.isEverywhere) {
        const V3 toward = moved(aim.centre, sideways, aim.radius) - from;
        const V nearness = 1.0F / sqrt(dot(toward, toward));
        launch.way = toward * nearness;
        launch.weight = launch.weight * nearness * nearness * abs(dot(launch.way, aim.axis)) *
                        dot(launch.way, normal);
    }
    M counts = (rest > -1e-3F) & (launch.weight > 0.0F);
    for (const ReadyAim& earlier : aims.first(aims.size() - 1)) {
        const V3 offset = from - earlier.centre;
        const V length = -dot(offset, earlier.axis) / dot(launch.way, earlier.axis);
        const V3 point = moved(offset, launch.way, length);
        counts =
            counts.without((length > 0.0F) & (dot(point, point) < earlier.radius * earlier.radius));
    }
    launch.weight = only(counts, launch.weight);
    return launch;
}

/// Rays over the whole of the first opening, but for those that its pupil stands for.
HWY_INLINE Launch launchStrays(const ReadyAim& aim, const RayPupils& pupil, const V3& from,
                               const V3& normal, const V3& disc) {
    Launch launch = launchAt({&aim, 1}, {0.0F, 0.0F, {1, 1}}, from, normal, disc);
    const V u = (disc.x - pupil.x) * (1 / pupil.radii.x);
    const V v = (disc.y - pupil.y) * (1 / pupil.radii.y);
    launch.weight = only(mulAdd(u, u, v * v) > 1.0F, launch.weight * Aim::strayPasses);
    return launch;
}

/// The colour that each ray brings back, with the wavelengths of one set from each group.
HWY_INLINE V3 colourOf(const Stage& stage, const Launch& launch, V skip, int set, int ray,
                       Random& random) {
    V3 colour(0.0F, 0.0F, 0.0F);
    for (const Wavelengths::Group& group : stage.wavelengths.groups) {
        const int entry = (group.first + set % group.sets) * bundleRays + ray;
        Flight flight(stage, entry, random);
        Rays rays = flight.start(launch.from, launch.way, only(launch.weight > 0.0F, 1.0F), skip,
                                 stage.atCentre);
        flight.fly(rays);
        if (stage.world->slice.texture && &group == stage.wavelengths.groups.data())
            colour = moved(colour, flight.glow, launch.weight * (1.0F / bundleRays));
        const float* tables = stage.tables.data() + entry;
        const V light = flight.light * launch.weight;
        colour = moved(colour,
                       {V::load(tables + stage.weights[0]), V::load(tables + stage.weights[1]),
                        V::load(tables + stage.weights[2])},
                       only(light < endless, light));
    }
    return colour;
}

void exposePixels(const RowTask& task, PixelSum* sums) {
    const Stage& stage = task.stage;
    const auto* eye = std::get_if<Viewpoint>(&task.observer);
    const auto* sensor = std::get_if<Sensor>(&task.observer);
    const std::array sides{rounded(eye != nullptr ? eye->right() : sensor->right()),
                           rounded(eye != nullptr ? eye->up() : sensor->up)};
    const std::vector<ReadyAim> aims =
        sensor != nullptr ? readyAims(task, *sensor) : std::vector<ReadyAim>();
    const V skip = sensor != nullptr ? 1e-4 * length(sensor->up) : 1e-12;
    for (int column = 0; column < task.columns; ++column, ++sums) {
        const std::uint64_t bits = Random(std::uint64_t{65536} * task.row + column).bits();
        const Lattice lattice(bits, task.pass);
        Random random(bits + task.pass);
        const auto set = static_cast<int>((bits + task.pass) % 8);
        const double place = (column + 0.5) / task.columns * (Aim::side - 1);
        const auto left = static_cast<std::size_t>(place);
        V3 colour(0.0F, 0.0F, 0.0F);
        for (int ray = 0; ray < bundleRays; ray += V::width) {
            const V inColumn = lattice.at(0, ray);
            const V inRow = lattice.at(1, ray);
            const V right = mulAdd(inColumn + column, 2 * task.aspect / task.columns, -task.aspect);
            const V up = mulAdd(inRow + task.row, 2.0 / task.rows, -1.0F);
            const V3 disc = lattice.onDisc(ray);
            if (eye != nullptr) {
                colour = colour + colourOf(stage, launchFrom(*eye, sides, right, up, disc), skip,
                                           set, ray, random);
                continue;
            }
            const V3 from = moved(V3(sides[0]) * right, sides[1], up);
            const V3 normal = rounded(sensor->normal);
            for (std::size_t i = 0; i < aims.size(); ++i) {
                const Ellipse middle = blended(aims[i].pupils[left], aims[i].pupils[left + 1],
                                               place - static_cast<double>(left));
                const Vec2 run = (aims[i].pupils[left + 1].centre - aims[i].pupils[left].centre) *
                                 ((Aim::side - 1.0) / task.columns);
                const Vec2 rise = aims[i].rises[left];
                const Vec2 corner = middle.centre - (run + rise) / 2;
                const RayPupils pupil{mulAdd(inColumn, run.x, mulAdd(inRow, rise.x, corner.x)),
                                      mulAdd(inColumn, run.y, mulAdd(inRow, rise.y, corner.y)),
                                      middle.radii};
                colour = colour +
                         colourOf(stage,
                                  launchAt(std::span(aims).first(i + 1), pupil, from, normal, disc),
                                  skip, set, ray, random);
                if (aims[i].hasStrays && ((bits >> 20) + task.pass) % Aim::strayPasses == 0)
                    colour =
                        colour + colourOf(stage, launchStrays(aims[i], pupil, from, normal, disc),
                                          skip, set, ray, random);
            }
        }
        const Float3 own{sumOf(colour.x), sumOf(colour.y), sumOf(colour.z)};
        *sums = {sums->red + own.x, sums->green + own.y, sums->blue + own.z,
                 sums->squares + own.x * own.x + own.y * own.y + own.z * own.z};
    }
}
