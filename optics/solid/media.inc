// What a ray is in. It is found afresh beyond each face, so glasses may touch, nest and overlap.

struct Medium {
    V index;
    V absorption;
    V graded; ///< The volume that it curves in, if any.

    // GCC compiles a constructor of its own making for the wrong instruction set.
    HWY_INLINE Medium() : index(1.0F), absorption(0.0F), graded(-1.0F) {}
    HWY_INLINE void set(M where, const Medium& to) {
        index.set(where, to.index);
        absorption.set(where, to.absorption);
        graded.set(where, to.graded);
    }
};

/// A point among the corners of an index grid.
class GridPoint {
public:
    HWY_INLINE GridPoint(const IndexGrid& grid, const V3& point)
        : m_x(clamped((point.x - grid.corner.x) * grid.cellsPerLength.x, 0.0F, last)),
          m_y(clamped((point.y - grid.corner.y) * grid.cellsPerLength.y, 0.0F, last)),
          m_entry(mulAdd(wholePart(m_y), IndexGrid::side, wholePart(m_x))) {}

    [[nodiscard]] HWY_INLINE V read(const std::vector<float>& values) const {
        const V below = alongRow(values.data());
        return mulAdd(alongRow(values.data() + IndexGrid::side) - below, m_y - wholePart(m_y),
                      below);
    }

private:
    [[nodiscard]] HWY_INLINE V alongRow(const float* values) const {
        const V left = gathered(values, m_entry);
        return mulAdd(gathered(values + 1, m_entry) - left, m_x - wholePart(m_x), left);
    }

    static constexpr float last = IndexGrid::side - 1.001F;
    V m_x;
    V m_y;
    V m_entry;
};

HWY_INLINE M holds(const Stage& stage, const ReadyVolume& volume, const V3& point) {
    if (volume.outline >= 0)
        return (abs(point.z + stage.centre.z) < volume.depth) &
               isWithin(stage.outlines[volume.outline], point);
    const V3 own = point - volume.origin;
    const V along = dot(own, volume.axis);
    const V3 radial = moved(own, volume.axis, -along);
    const V square = dot(radial, radial);
    return (square < std::max(volume.front.radiusSquared, volume.back.radiusSquared)) &
           (along > sagAt(volume.front, square).depth) &
           (along - volume.thickness < sagAt(volume.back, square).depth);
}

HWY_NOINLINE V gradedIndexAt(const IndexGrid& grid, const V3& point) {
    return GridPoint(grid, point).read(grid.index);
}

/// The point is known to be in the volume `own` in the lanes `isInOwn`. `tables` starts at the
/// lanes' wavelengths.
HWY_INLINE Medium mediumAt(const Stage& stage, const float* tables, const std::vector<int>& among,
                           const V3& point, int own, M isInOwn) {
    Medium medium;
    const bool multiplies = stage.world->overlap == Overlap::Multiply;
    for (const int number : among) {
        const ReadyVolume& volume = stage.volumes[number];
        const M inside = number == own ? isInOwn : holds(stage, volume, point);
        V index = V::load(tables + volume.index);
        const V absorption =
            volume.absorption == noTable ? V(0.0F) : V::load(tables + volume.absorption);
        const bool isGraded = !volume.grid.index.empty();
        if (isGraded)
            index = index * gradedIndexAt(volume.grid, point);
        medium.index.set(inside, multiplies ? medium.index * index : index);
        medium.absorption.set(inside, multiplies ? medium.absorption + absorption : absorption);
        if (isGraded || !multiplies)
            medium.graded.set(inside, isGraded ? number : -1);
    }
    return medium;
}
