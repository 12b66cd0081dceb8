// Follows a vector of rays from face to face. Each takes the stronger way at a face. The weaker
// ways are followed too, always if they are strong, and otherwise now and then with more weight.

struct Rays {
    V3 from;
    V3 way;
    V weight;
    M alive;
    V skip;
    Medium medium;
    Polarised polarised;
    int generation = 0;      ///< How often they have taken the weaker way.
    int partings = 0;        ///< The faces so far at which they could have.
    bool hasStrayed = false; ///< Whether any has met a lens's rim.
    bool isFiltered = false; ///< Whether any has met something that may favour one colour.
};

/// What `follow` reports.
struct Record {
    V firstLength;
    V face;
    V turns;
    V strays;

    HWY_INLINE Record() : firstLength(endless), face(-1.0F), turns(0.0F), strays(0.0F) {}
};

class Flight {
public:
    /// The lanes have the wavelengths from `entry` on.
    HWY_INLINE Flight(const Stage& stage, int entry, Random& random, Record* record = nullptr)
        : m_stage(stage), m_tables(stage.tables.data() + entry), m_entry(entry), m_random(random),
          m_record(record),
          m_hurries(record == nullptr && !stage.tracksPolarisation && !stage.world->slice.texture) {
    }

    /// `among` are the volumes that the rays may start in.
    HWY_INLINE Rays start(const V3& from, const V3& way, V weight, V skip,
                          const std::vector<int>& among) const {
        Rays rays{from, way, weight, weight > 0.0F, skip};
        if (!among.empty()) {
            rays.medium = mediumAt(m_stage, m_tables, among, moved(from, way, skip), -1, noLanes());
            // Radiance goes as the square of the index. The end of the ray divides by its own.
            rays.weight = weight * rays.medium.index * rays.medium.index;
        }
        rays.polarised.s = firstAxisOf(abs(way.z) < 0.9F);
        if (m_stage.tracksPolarisation)
            rays.polarised.s = unit(moved(rays.polarised.s, way, -dot(rays.polarised.s, way)));
        return rays;
    }

    HWY_NOINLINE void fly(Rays& rays) {
        for (int faces = 0; faces < mostFaces && rays.alive.any() && m_stepsLeft-- > 0;) {
            const bool curves = (rays.alive & (rays.medium.graded >= 0.0F)).any();
            const V furthest = curves ? stepLength(rays) : V(endless);
            Search search(m_stage, rays.from, rays.way, rays.skip,
                          select(rays.alive, furthest, -1.0F));
            search.run(rays.alive);
            if (m_stage.world->slice.texture)
                crossSlice(rays, search.distance);
            const M escapes = rays.alive & (search.distance >= endless);
            if (escapes.any()) {
                seeSky(rays, escapes);
                rays.alive = rays.alive.without(escapes);
            }
            const V length = only(rays.alive, search.distance);
            if ((rays.medium.absorption > 0.0F).any()) {
                rays.weight = rays.weight * survivingShare(rays.medium.absorption, length);
                rays.isFiltered = true;
            }
            rays.from = moved(rays.from, rays.way, length);
            const M lands = rays.alive & (search.face >= 0.0F);
            if (curves)
                curve(rays, length, lands);
            if (m_record != nullptr) {
                m_record->firstLength.set(lands & (m_record->firstLength >= endless), length);
                m_record->face.set(lands | escapes, search.face);
            }
            const V rounding =
                2e-6F * (length + abs(rays.from.x) + abs(rays.from.y) + abs(rays.from.z));
            int last = -1;
            M fromLast = noLanes();
            for (Distinct<float> each(search.face, lands); each.next();) {
                land(rays, each.key(), each.lanes(), rounding);
                if (const M onward = each.lanes() & rays.alive; onward.count() > fromLast.count()) {
                    last = each.key();
                    fromLast = onward;
                }
            }
            if (last >= 0 && m_hurries && 2 * fromLast.count() > rays.alive.count())
                faces += hurryAlongAxis(rays, last, fromLast);
            faces += lands.any() ? 1 : 0;
            if (m_record != nullptr)
                m_record->turns = m_record->turns + only(lands & rays.alive, 1.0F);
        }
    }

    V light = 0.0F;
    /// The slice's thin lines are met by few rays, whose wavelengths would speckle them. So their
    /// colour is taken whole.
    V3 glow{0.0F, 0.0F, 0.0F};

private:
    static constexpr int mostFaces = 128;
    static constexpr int mostGenerations = 4;

    /// The two ways on from a face.
    struct Parting {
        V3 normal; ///< On the side that the rays come from.
        V cosIn;
        V tolerance;
        V3 onward;
        V3 back;
        Reflected<V> reflected;
        Reflected<V> passed;
        V flip; ///< It is −1 where reflection reverses the phase of p.
    };

    HWY_INLINE static V3 firstAxisOf(M liesInPage) {
        return {select(liesInPage, 0.0F, 1.0F), 0.0F, select(liesInPage, 1.0F, 0.0F)};
    }
    [[nodiscard]] HWY_INLINE V table(Table first, int further = 0) const {
        return V::load(m_tables + first + further * std::ssize(m_stage.wavelengths.nanometres));
    }
    HWY_INLINE void gain(const Rays& rays, M where, const V3& colour, V strength) {
        const V3 pigments(table(m_stage.pigments[0]), table(m_stage.pigments[1]),
                          table(m_stage.pigments[2]));
        light = light + only(where, rays.weight * strength * dot(colour, pigments) /
                                        (rays.medium.index * rays.medium.index));
    }
    HWY_INLINE static V3 tinted(const V3& colour, Rgb tint) {
        return {colour.x * tint.r, colour.y * tint.g, colour.z * tint.b};
    }

    HWY_INLINE void seeSky(const Rays& rays, M where) {
        if (const std::optional<Paint>& sky = m_stage.world->sky)
            gain(rays, where, tinted(texelToward(*sky->texture, rays.way).colour, sky->colour),
                 table(m_stage.sky));
    }

    HWY_NOINLINE void crossSlice(const Rays& rays, V distance) {
        const Slice& slice = m_stage.world->slice;
        const V length = -(rays.from.z + m_stage.centre.z) / rays.way.z;
        const Vec2 middle = slice.box.centre() - onPage(m_stage.centre);
        const V right =
            (mulAdd(rays.way.x, length, rays.from.x) - middle.x) * (2 / slice.box.size().x);
        const V up =
            (mulAdd(rays.way.y, length, rays.from.y) - middle.y) * (2 / slice.box.size().y);
        const M crosses = rays.alive & (length > 0.0F) & (length < distance) & (abs(right) < 1.0F) &
                          (abs(up) < 1.0F);
        if (!crosses.any())
            return;
        const V3 colour = texelAt(*slice.texture, right, up).colour;
        if (rays.isFiltered)
            gain(rays, crosses, colour,
                 table(m_stage.daylight) * rays.medium.index * rays.medium.index);
        else
            glow = moved(glow, colour, only(crosses, rays.weight));
    }

    /// In graded glass a step crosses at most three cells, and curves by at most a quarter of one.
    HWY_NOINLINE V stepLength(const Rays& rays) const {
        V length = endless;
        for (Distinct<float> each(rays.medium.graded, rays.alive & (rays.medium.graded >= 0.0F));
             each.next();) {
            const IndexGrid& grid = m_stage.volumes[each.key()].grid;
            const Float3& cells = grid.cellsPerLength;
            const GridPoint here(grid, rays.from);
            const V crossed = most(most(abs(rays.way.x) * cells.x, abs(rays.way.y) * cells.y),
                                   0.7F * std::min(cells.x, cells.y));
            const V bend =
                most(abs(here.read(grid.slopeX)) * cells.x, abs(here.read(grid.slopeY)) * cells.y);
            length.set(each.lanes(), 1.0F / most(crossed * (1.0F / 3), sqrt(2.0F * bend)));
        }
        return length;
    }

    /// Turns the rays by the gradient half way along the step that they have just taken. The ray
    /// equation is d′ = g − (g·d)d, where g is the gradient of ln n.
    HWY_NOINLINE void curve(Rays& rays, V length, M lands) const {
        for (Distinct<float> each(rays.medium.graded, rays.alive & (rays.medium.graded >= 0.0F));
             each.next();) {
            const IndexGrid& grid = m_stage.volumes[each.key()].grid;
            const GridPoint middle(grid, moved(rays.from, rays.way, -0.5F * length));
            const V3 slope(middle.read(grid.slopeX), middle.read(grid.slopeY), 0.0F);
            const V growth = dot(slope, rays.way);
            const V3 turn = moved(slope, rays.way, -growth) * length;
            // A ray that has reached a face must stay on it.
            const V3 chord = moved(rays.way, turn, only(each.lanes().without(lands), 0.5F));
            const V3 end = moved(rays.from, chord - rays.way, length);
            const M staysIn = holds(m_stage, m_stage.volumes[each.key()], end);
            rays.from.set(each.lanes() & staysIn, end);
            rays.way.set(each.lanes(), unit(rays.way + turn));
            const V rise = dot(slope, moved(rays.way, turn, -0.5F)) * length;
            rays.medium.index.set(each.lanes(),
                                  rays.medium.index * mulAdd(rise, mulAdd(rise, 0.5F, 1.0F), 1.0F));
            rays.weight.set(each.lanes(),
                            rays.weight * survivingShare(middle.read(grid.absorption), length));
            rays.skip.set(each.lanes(), 0.0F);
        }
    }

    /// Takes the rays that have left the face `last` through one plain corridor after another, and
    /// returns how many. It does what a search and `land` would, but no step waits on anything but
    /// the ray's own arithmetic. Rays that meet anything unusual are left to those.
    HWY_NOINLINE int hurryAlongAxis(Rays& rays, int last, M fromLast) {
        for (int faces = 0;; ++faces) {
            const V along = dot(rays.way, m_stage.faces[last].axis);
            const bool isBackward = (rays.alive & fromLast & (along < 0.0F)).any();
            const Corridor& corridor = m_stage.faces[last].corridors[isBackward ? 1 : 0];
            if (!corridor.isPlain || (rays.medium.absorption > 0.0F).any() ||
                (rays.medium.graded >= 0.0F).any())
                return faces;
            const ReadyFace& face = m_stage.faces[corridor.next];
            const float way = (face.axis.x * m_stage.faces[last].axis.x +
                                   face.axis.y * m_stage.faces[last].axis.y <
                               0) == isBackward
                                  ? 1
                                  : -1;
            const V3 axis = V3(face.axis) * way;
            const float c = way * face.profile.curvature;
            const V3 offset = rays.from - face.origin;
            const V level = mulAdd(dot(offset, offset), c, -2.0F * dot(offset, axis));
            const V rate = mulAdd(dot(offset, rays.way), -c, abs(along));
            const V cosIn = sqrt(mulAdd(level, -c, rate * rate));
            const V length = level / (rate + cosIn);
            const V3 point = moved(offset, rays.way, length);
            const V3 normal = moved(axis * -1.0F, point, c);
            Medium beyond;
            if (corridor.beyond >= 0)
                beyond.index = table(m_stage.volumes[corridor.beyond].index);
            const V ratio = rays.medium.index / beyond.index;
            const V cosOut = refractedCosine(cosIn, ratio);

            const V depth = dot(point, axis);
            const M isAhead = (length > rays.skip) &
                              (isBackward ? along < -corridorCosine : along > corridorCosine);
            M alive = rays.alive & fromLast & isAhead & (cosOut > 0.2F) & (depth * c < 1.0F) &
                      (mulAdd(depth, -depth, dot(point, point)) < corridor.radiusSquared);
            M unusual = rays.alive.without(alive);
            if (!corridor.others.empty()) {
                Search search(m_stage, rays.from, rays.way, rays.skip, only(alive, length));
                search.run(corridor.others);
                for (Distinct<float> each(search.face, search.face >= 0.0F); each.next();
                     alive = alive.without(each.lanes()))
                    if (const ReadyFace& other = m_stage.faces[each.key()];
                        other.does != ReadyFace::Does::Stop || other.table != noTable)
                        unusual = unusual | each.lanes();
            }
            if (!alive.any()) {
                rays.alive = unusual;
                return faces;
            }
            if (unusual.any())
                flyApart(rays, unusual);

            const V3 onward = moved(rays.way * ratio, normal, mulAdd(ratio, cosIn, -cosOut));
            const V tolerance = mulAdd(length, 4e-6F, 2 * face.tolerance + 2e-6F * face.reach);
            rays.alive = alive;
            rays.from = point + face.origin;
            if (m_stage.volumes[face.volume].reflects) {
                const Reflected<V> reflected = fresnel(cosIn, cosOut, ratio);
                const V share = only(alive, 0.5F * (reflected.s + reflected.p));
                if (const float chance = chanceOfWeaker(rays, alive, share, face, way > 0);
                    chance > 0)
                    followWeaker(rays, alive, noLanes(),
                                 {normal, cosIn, tolerance, onward,
                                  moved(rays.way, normal, 2.0F * cosIn), reflected, reflected,
                                  1.0F},
                                 beyond, chance);
                rays.weight = rays.weight * (1.0F - share);
            }
            rays.way = onward;
            rays.medium.index = beyond.index;
            rays.skip = 5.0F * tolerance;
            last = corridor.next;
        }
    }

    HWY_NOINLINE void flyApart(Rays rays, M lanes) {
        rays.alive = lanes;
        // A ray that misses the way out of a lens is bound for its rim.
        if (!(lanes & (rays.medium.index > 1.0F)).any() || survivesRim(rays, lanes))
            fly(rays);
    }

    /// Light through a rim is faint and out of focus, so a share of the rays stands for them all.
    HWY_INLINE bool survivesRim(Rays& rays, M lanes) {
        constexpr float share = 0.25F;
        if (std::exchange(rays.hasStrayed, true))
            return true;
        if (m_random.between(0, 1) > share) {
            rays.alive = rays.alive.without(lanes);
            return false;
        }
        rays.weight.set(lanes, rays.weight * (1 / share));
        return true;
    }

    HWY_INLINE void land(Rays& rays, int index, M lanes, V rounding) {
        const ReadyFace& face = m_stage.faces[index];
        if (face.does == ReadyFace::Does::Stop) {
            if (face.table == noTable)
                rays.alive = rays.alive.without(lanes);
            else
                seePaint(rays, index, lanes, rounding + face.tolerance);
            return;
        }
        const bool isRim = face.form == ReadyFace::Form::Tube;
        if (isRim && m_hurries && !survivesRim(rays, lanes))
            return;
        const V3 point = rays.from - face.origin;
        const V3 outward = normalAt(face, point);
        const V facing = dot(outward, rays.way);
        const V3 normal = outward * withSignOf(1.0F, -facing);
        const V cosIn = least(abs(facing), 1.0F);
        const V tolerance = rounding + face.tolerance;
        const Medium beyond = mediumAt(
            m_stage, m_tables, face.neighbours, moved(rays.from, normal, -tolerance),
            face.outward != 0 ? face.volume : -1, face.outward > 0 ? facing < 0.0F : facing > 0.0F);
        rays.isFiltered = rays.isFiltered || face.does != ReadyFace::Does::Refract;
        if (face.does == ReadyFace::Does::Scatter)
            return scatterEach(rays, index, lanes, normal, beyond, tolerance);

        const V ratio = rays.medium.index / beyond.index;
        const V cosOut = refractedCosine(cosIn, ratio);
        const V through = only(cosOut > 0.0F, 1.0F);
        if (m_record != nullptr && face.isOfLens)
            m_record->strays.set(isRim ? lanes : lanes.without(cosOut > 0.0F), 1.0F);
        Parting parting{normal,
                        cosIn,
                        tolerance,
                        moved(rays.way * ratio, normal, ratio * cosIn - cosOut),
                        moved(rays.way, normal, 2.0F * cosIn),
                        {1.0F - through, 1.0F - through},
                        {through, through},
                        -1.0F};
        const bool isBare = face.does == ReadyFace::Does::Refract;
        if (isBare && !m_stage.volumes[face.volume].reflects && !m_stage.tracksPolarisation &&
            !lanes.without(cosOut > 0.0F).any()) {
            rays.way.set(lanes, parting.onward);
            rays.medium.set(lanes, beyond);
            rays.skip.set(lanes, tolerance / most(cosOut, 1e-3F));
            return;
        }
        if (!isBare) {
            applyCoating(rays, index, lanes, point, parting);
        } else if (m_stage.volumes[face.volume].reflects) {
            parting.reflected = fresnel(most(cosIn, 1e-9F), cosOut, abs(ratio));
            parting.passed = {1.0F - parting.reflected.s, 1.0F - parting.reflected.p};
            parting.flip =
                withSignOf(1.0F, (cosOut - abs(ratio) * cosIn) * (abs(ratio) * cosOut - cosIn));
        }
        if (isBare && m_stage.tracksPolarisation)
            rays.polarised.alignTo(lanes, rays.way, cross(rays.way, normal));
        part(rays, lanes, parting, beyond, face, (lanes & (facing < 0.0F)).any());
    }

    HWY_NOINLINE void applyCoating(Rays& rays, int index, M lanes, const V3& point,
                                   Parting& parting) const {
        const ReadyFace& face = m_stage.faces[index];
        const Skin& skin = std::get<Skin>(m_stage.world->faces[index].covering);
        const V reflected = table(face.table);
        const Reflected<V> passed{table(face.table, 1), table(face.table, 2)};
        parting.reflected = {mulAdd(parting.reflected.s, passed.s, reflected),
                             mulAdd(parting.reflected.p, passed.p, reflected)};
        parting.passed = {parting.passed.s * passed.s, parting.passed.p * passed.p};
        if (skin.coating.convergence != 0) {
            const V power = -table(face.table, 3);
            parting.onward =
                unit(moved(parting.onward, point, power * abs(dot(parting.onward, face.axis))));
            parting.back = unit(moved(parting.back, point, power * parting.cosIn));
        }
        if (!m_stage.tracksPolarisation)
            return;
        const auto* sheet = std::get_if<PolarisingSheet>(&skin.finish);
        const auto* plate = std::get_if<Retarder>(&skin.finish);
        const Vec2 lean = directionAt(sheet != nullptr   ? sheet->axis
                                      : plate != nullptr ? plate->fastAxis
                                                         : 0);
        rays.polarised.alignTo(lanes, rays.way,
                               skin.coating.reflectance > 0 &&
                                       skin.coating.passS == skin.coating.passP
                                   ? cross(rays.way, parting.normal)
                                   : moved({0.0F, 0.0F, lean.x}, face.across, lean.y));
        if (sheet != nullptr)
            parting.passed.p = 0.0F;
        if (plate != nullptr)
            rays.polarised.retard(lanes, table(face.table, 4), table(face.table, 5));
    }

    HWY_INLINE void leave(Rays& rays, M lanes, M reflects, const Parting& parting,
                          const Medium& beyond) const {
        const V ofS = select(reflects, parting.reflected.s, parting.passed.s);
        const V ofP = select(reflects, parting.reflected.p, parting.passed.p);
        const V share =
            m_stage.tracksPolarisation
                ? rays.polarised.keep(lanes, ofS, ofP, select(reflects, parting.flip, 1.0F))
                : 0.5F * (ofS + ofP);
        V3 way = parting.onward;
        way.set(reflects, parting.back);
        rays.way.set(lanes, way);
        rays.weight.set(lanes, rays.weight * share);
        rays.medium.set(lanes.without(reflects), beyond);
        rays.skip.set(lanes, parting.tolerance / most(abs(dot(way, parting.normal)), 1e-3F));
        rays.alive = rays.alive.without(lanes.without(share > 0.0F));
    }

    /// The chance that the weaker way had of being followed, or zero if it is not.
    HWY_INLINE float chanceOfWeaker(Rays& rays, M lanes, V share, const ReadyFace& face,
                                    bool isFromFront) {
        const float strength =
            sumOf(only(lanes, rays.weight * share)) / static_cast<float>(lanes.count());
        if (m_record != nullptr || rays.generation == mostGenerations || !(strength > 0))
            return 0;
        // The first reflections are the ones that people notice, as in a window. One that faces
        // the dark matters only if it is reflected again.
        const float keenness = face.facesDark[isFromFront ? 0 : 1] ? 0.125F
                               : rays.partings < 2                 ? 30
                                                                   : 1;
        ++rays.partings;
        const float chance = std::min(1.0F, keenness * strength);
        return chance > m_random.between(0, 1) ? chance : 0;
    }

    HWY_INLINE void part(Rays& rays, M lanes, const Parting& parting, const Medium& beyond,
                         const ReadyFace& face, bool isFromFront) {
        const V reflected = parting.reflected.s + parting.reflected.p;
        const V passed = parting.passed.s + parting.passed.p;
        const M reflects = reflected > passed;
        const V weaker = only(lanes, 0.5F * least(reflected, passed));
        if (const float chance = chanceOfWeaker(rays, lanes, weaker, face, isFromFront); chance > 0)
            followWeaker(rays, lanes & (weaker > 0.0F), reflects, parting, beyond, chance);
        leave(rays, lanes, reflects, parting, beyond);
    }

    HWY_NOINLINE void followWeaker(Rays rays, M lanes, M strongerReflects, const Parting& parting,
                                   const Medium& beyond, float chance) {
        rays.alive = lanes;
        rays.weight = rays.weight * (1 / chance);
        ++rays.generation;
        ++rays.partings;
        leave(rays, lanes, lanes.without(strongerReflects), parting, beyond);
        fly(rays);
    }

    HWY_NOINLINE void scatterEach(Rays& rays, int index, M lanes, const V3& normal,
                                  const Medium& beyond, V tolerance) {
        const ReadyFace& face = m_stage.faces[index];
        const Column chosen = columnOf(only(lanes, 1.0F));
        const Column along = columnOf(dot(rays.from - face.origin, face.across));
        std::array<Column, 4> out{};
        for (std::size_t lane = 0; lane < V::width; ++lane) {
            if (chosen[lane] == 0)
                continue;
            const Scattered ray =
                scatter(m_stage.world->faces[index],
                        {laneOf(rays.way, lane), laneOf(normal, lane), along[lane],
                         m_stage.wavelengths.nanometres[m_entry + lane],
                         columnOf(rays.medium.index)[lane], columnOf(beyond.index)[lane]},
                        m_random.between(0, 1));
            const Float3 way = rounded(ray.direction);
            out[0][lane] = way.x;
            out[1][lane] = way.y;
            out[2][lane] = way.z;
            out[3][lane] = static_cast<float>(ray.share);
        }
        const V3 way(V::load(out[0].data()), V::load(out[1].data()), V::load(out[2].data()));
        const V share = V::load(out[3].data());
        rays.way.set(lanes, way);
        rays.weight.set(lanes, rays.weight * share);
        rays.medium.set(lanes & (dot(way, normal) < 0.0F), beyond);
        rays.skip.set(lanes, tolerance / most(abs(dot(way, normal)), 1e-3F));
        rays.alive = rays.alive.without(lanes.without(share > 0.0F));
    }

    HWY_INLINE static Texel texelOn(const ReadyFace& face, const Paint& paint, const V3& point,
                                    const V3& normal, V facing) {
        if (!paint.texture)
            return {{1.0F, 1.0F, 1.0F}, noLanes()};
        if (paint.wrap == Paint::Wrap::Round)
            return texelToward(*paint.texture, normal);
        if (paint.wrap == Paint::Wrap::Lengthwise) {
            const float length =
                face.form == ReadyFace::Form::Tube ? face.to : face.profile.highest;
            return texelAt(*paint.texture, 2.0F * abs(facing) - 1.0F,
                           dot(point, face.axis) * (2 / length) - 1.0F);
        }
        const V right = dot(point, face.deep) *
                        (1 / (face.form == ReadyFace::Form::Card ? face.depth : face.to));
        return texelAt(*paint.texture,
                       paint.wrap == Paint::Wrap::Flat ? right : right * withSignOf(1.0F, facing),
                       dot(point, face.across) * (1 / face.to));
    }

    HWY_NOINLINE void seePaint(Rays& rays, int index, M lanes, V tolerance) {
        const ReadyFace& face = m_stage.faces[index];
        const Paint& paint = std::get<Paint>(m_stage.world->faces[index].covering);
        const V3 point = rays.from - face.origin;
        const V3 normal = normalAt(face, point);
        const V facing = dot(normal, rays.way);
        const Texel texel = texelOn(face, paint, point, normal, facing);
        V strength = table(face.table);
        if (paint.kind != Paint::Kind::Luminous) {
            const V toLamp = dot(normal, Float3{-0.35F, 0.8F, 0.48F}) * withSignOf(1.0F, -facing);
            strength = strength * (0.45F + 0.25F * abs(facing) + 0.4F * toLamp * abs(toLamp));
        } else if (paint.polarisation != Polarisation::None) {
            rays.polarised.alignTo(lanes, rays.way, {0.0F, 0.0F, 1.0F});
            strength = strength * mulAdd(rays.polarised.q,
                                         paint.polarisation == Polarisation::S ? 1 : -1, 1.0F);
        }
        const M stops = lanes.without(texel.isHole);
        gain(rays, stops, tinted(texel.colour, paint.colour), strength);
        rays.alive = rays.alive.without(stops);
        rays.skip.set(lanes, tolerance / most(abs(facing), 1e-3F));
    }

    const Stage& m_stage;
    const float* m_tables;
    int m_entry;
    Random& m_random;
    Record* m_record;
    bool m_hurries;
    int m_stepsLeft = 1200; ///< For the rays and all their weaker ways together.
};
