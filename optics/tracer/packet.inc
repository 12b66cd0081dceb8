// One vector of rays, from their start to their children.
// Included once for each instruction set, inside that set's namespace.

template <class Real>
class Packet {
public:
    using V = Lanes<Real>;
    using M = Mask<Real>;
    using Out = BasicTrace<Real>;
    using Search = NearestSearch<Real>;

    HWY_INLINE Packet(Generation<Real>& generation, std::size_t row)
        : m_generation(generation), m_geometry(generation.geometry), m_row(row),
          m_live(M::first(std::min(V::width, generation.last - row))),
          m_rays{read(Out::X),
                 read(Out::Y),
                 read(Out::DirectionX),
                 read(Out::DirectionY),
                 select(m_live, read(Out::Medium), -1e7),
                 read(Out::LeftSurface)},
          m_hit(Search(m_geometry, m_rays,
                       select(m_live.without(is(m_rays.medium, outside)),
                              generation.maxDistance - read(Out::Travelled), -1),
                       generation.fromSource)
                    .run()) {}

    HWY_INLINE void advance() {
        const M met = m_hit.surface >= 0;
        // Only a ray from outside the bounds meets nothing without having run out of distance.
        const M lost = m_live.without(met) & (is(m_rays.medium, outside) | (m_hit.distance > 1e30));
        m_hit.distance.set(lost, 0);
        const Meeting meeting = meet(met, select(lost, Ending::Escaped, Ending::RanOut));
        const V power = crossMedium();
        V ending = meeting.ending;

        // The normal is turned to face the ray.
        const V slope = m_rays.dx * meeting.normalX + m_rays.dy * meeting.normalY;
        const V normalX = select(slope > 0, -meeting.normalX, meeting.normalX);
        const V normalY = select(slope > 0, -meeting.normalY, meeting.normalY);
        const V cosIn = max(abs(slope), 1e-12);

        const V pShare = m_geometry.tracksPolarisation() ? read(Out::PShare) : V(0.5);
        Child mirrored{m_hit.x,
                       m_hit.y,
                       m_rays.dx + 2 * cosIn * normalX,
                       m_rays.dy + 2 * cosIn * normalY,
                       power * meeting.reflectance,
                       pShare,
                       m_rays.medium,
                       m_hit.surface};

        if (const M atGlass = is(ending, Ending::Split); atGlass.any()) {
            const V ratio = indexIn(m_rays.medium, atGlass) / indexIn(meeting.beyond, atGlass);
            const V cosOut = refractedCosine(cosIn, ratio);
            const Reflected<V> shares = fresnel(cosIn, cosOut, ratio);
            const V share = shares.s + (shares.p - shares.s) * pShare;
            mirrored.power.set(atGlass, power * share);
            const V bend = ratio * cosIn - cosOut;
            Child refracted{m_hit.x,
                            m_hit.y,
                            ratio * m_rays.dx + bend * normalX,
                            ratio * m_rays.dy + bend * normalY,
                            power - mirrored.power,
                            pShare,
                            meeting.beyond,
                            m_hit.surface};
            if (m_geometry.tracksPolarisation()) {
                mirrored.pShare.set(atGlass, pShare * shares.p / share);
                refracted.pShare = pShare * (1 - shares.p) / (1 - share);
            }
            ending.set(atGlass & is(cosOut, 0), Ending::TotallyReflected);
            queue(refracted, atGlass, m_generation.waiting, 0, m_generation.transmitted);
        }
        if (const M wrapping = is(ending, Ending::Wrapped); HWY_UNLIKELY(wrapping.any()))
            wrapAround(mirrored, wrapping, normalX, normalY);
        queue(mirrored, m_live, m_generation.rays, m_generation.last, m_generation.reflected);

        m_hit.distance.store(cell(Out::Length));
        power.store(cell(Out::Arriving));
        m_hit.surface.store(cell(Out::EndSurface));
        ending.store(cell(Out::EndEvent));
        book(m_generation.inMirrors, is(ending, Ending::Mirrored), power - mirrored.power);
        book(m_generation.escaped, is(ending, Ending::Escaped), power);
        book(m_generation.cutoff, m_live & is(ending, Ending::RanOut), power);
        if (const M absorbed = is(ending, Ending::Absorbed); absorbed.any())
            bookAbsorbed(absorbed, power);
    }

private:
    struct Meeting {
        V ending, normalX, normalY, reflectance, beyond;
    };
    struct Child {
        V x, y, dx, dy, power, pShare, medium, leftSurface;
    };

    [[nodiscard]] HWY_INLINE Real* cell(int column) const {
        return m_generation.rays[column] + m_row;
    }
    [[nodiscard]] HWY_INLINE V read(int column) const { return V::load(cell(column)); }

    /// What the surfaces that were hit will do.
    [[nodiscard]] HWY_INLINE Meeting meet(M met, V otherwise) const {
        const auto faces = m_geometry.faces();
        const M onDisc = m_hit.surface >= static_cast<int>(faces.size());
        Meeting meeting{select(onDisc, Ending::Absorbed, otherwise), 0, 0, 0, air};
        for (Distinct<Real> each(m_hit.surface, met.without(onDisc)); each.next();) {
            const Face& face = faces[each.key()];
            const M lanes = each.lanes();
            if (HWY_UNLIKELY(face.curve.isArc())) {
                const V spokeX = m_hit.x - face.curve.centre.x;
                const V spokeY = m_hit.y - face.curve.centre.y;
                const V radius = sqrt(spokeX * spokeX + spokeY * spokeY);
                meeting.normalX.set(lanes, spokeX / radius);
                meeting.normalY.set(lanes, spokeY / radius);
            } else {
                meeting.normalX.set(lanes, face.normal.x);
                meeting.normalY.set(lanes, face.normal.y);
            }
            meeting.ending.set(lanes, endingAt(face.surface));
            meeting.reflectance.set(lanes, face.reflectance);
            meeting.beyond.set(lanes, select(is(m_rays.medium, face.left), face.right, face.left));
        }
        return meeting;
    }

    static constexpr Ending endingAt(Surface surface) {
        constexpr std::array endings{Ending::Split, Ending::Escaped, Ending::Wrapped,
                                     Ending::Mirrored, Ending::Absorbed};
        return endings[static_cast<std::size_t>(surface)];
    }

    /// The power that arrives.
    HWY_INLINE V crossMedium() {
        const V power = only(m_live, read(Out::Power));
        const M inGlass = m_rays.medium >= 0;
        if (!inGlass.any())
            return power;
        V absorption = 0;
        for (Distinct<Real> each(m_rays.medium, inGlass); each.next();)
            absorption.set(each.lanes(), m_geometry.material(each.key()).absorption);
        const V arriving = power * survivingShare(absorption, m_hit.distance);
        book(m_generation.inGlass, inGlass, power - arriving);
        return arriving;
    }

    [[nodiscard]] HWY_INLINE V indexIn(V medium, M among) const {
        V index = 1;
        for (Distinct<Real> each(medium, among & (medium >= 0)); each.next();)
            index.set(each.lanes(),
                      refractiveIndex(m_geometry.material(each.key()), read(Out::Wavelength)));
        return index;
    }

    HWY_INLINE void wrapAround(Child& child, M wrapping, V normalX, V normalY) const {
        const Vec2 size = m_geometry.bounds().box.size();
        child.x.set(wrapping, child.x + normalX * size.x);
        child.y.set(wrapping, child.y + normalY * size.y);
        child.leftSurface.set(wrapping, noSurface);
        child.dx.set(wrapping, m_rays.dx);
        child.dy.set(wrapping, m_rays.dy);
        const Real inward = m_geometry.table<Real>().cornerMargin / 2;
        std::array<Real, V::width> x{}, y{}, medium{};
        (child.x - normalX * inward).store(x.data());
        (child.y - normalY * inward).store(y.data());
        for (std::size_t lane = 0; lane < V::width; ++lane)
            medium[lane] = static_cast<Real>(m_geometry.mediumAt({x[lane], y[lane]}));
        child.medium.set(wrapping, V::load(medium.data()));
    }

    /// Appends the children that are bright enough, and books the rest as cut off.
    HWY_INLINE void queue(const Child& child, M born, typename Out::Table& table, std::size_t base,
                          std::size_t& count) {
        const M kept = born & (child.power >= m_generation.minPower);
        book(m_generation.cutoff, born.without(kept), child.power);
        if (!kept.any())
            return;
        const std::size_t row = base + count;
        count += kept.count();
        const Packer<Real> packer(kept);
        packer.store(child.x, table[Out::X] + row);
        packer.store(child.y, table[Out::Y] + row);
        packer.store(child.dx, table[Out::DirectionX] + row);
        packer.store(child.dy, table[Out::DirectionY] + row);
        packer.store(child.power, table[Out::Power] + row);
        if (m_geometry.tracksPolarisation())
            packer.store(child.pShare, table[Out::PShare] + row);
        packer.store(read(Out::Wavelength), table[Out::Wavelength] + row);
        packer.store(read(Out::Travelled) + m_hit.distance, table[Out::Travelled] + row);
        packer.store(child.medium, table[Out::Medium] + row);
        packer.store(child.leftSurface, table[Out::LeftSurface] + row);
        packer.store(V::counting() + static_cast<int>(m_row), table[Out::Parent] + row);
        packer.store(read(Out::RayIndex), table[Out::RayIndex] + row);
    }

    HWY_INLINE void book(typename Generation<Real>::Sum& sum, M lanes, V power) const {
        Real* slot = sum.data() + (m_row - m_generation.first) % sum.size();
        (V::load(slot) + only(lanes, power)).store(slot);
    }

    /// Row by row, so that each absorber's total is summed in one order at every lane width.
    HWY_INLINE void bookAbsorbed(M absorbed, V power) {
        book(m_generation.inAbsorbers, absorbed, power);
        std::vector<double>& totals = m_generation.absorbed;
        while (absorbed.any()) {
            const std::size_t lane = absorbed.firstSet();
            absorbed = absorbed.without(M::first(lane + 1));
            const auto body = static_cast<std::size_t>(
                m_geometry.bodyOf(static_cast<int>(cell(Out::EndSurface)[lane])));
            if (body >= totals.size())
                totals.resize(body + 1);
            totals[body] += cell(Out::Arriving)[lane];
        }
    }

    Generation<Real>& m_generation;
    const Geometry& m_geometry;
    std::size_t m_row;
    M m_live;
    typename Search::Rays m_rays;
    typename Search::Hit m_hit;
};
