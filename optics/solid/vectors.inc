// Points in space, with one in each lane.

using V = Lanes<float>;
using M = Mask<float>;
using Column = std::array<float, V::width>;

/// Nothing here has to give the same bits on every machine, so it may round once.
HWY_INLINE V mulAdd(V a, V b, V c) {
    return hn::MulAdd(a.v, b.v, c.v);
}
HWY_INLINE V least(V a, V b) {
    return hn::Min(a.v, b.v);
}
HWY_INLINE V most(V a, V b) {
    return hn::Max(a.v, b.v);
}
HWY_INLINE V withSignOf(V size, V sign) {
    return hn::CopySign(size.v, sign.v);
}
/// For numbers from 0 up.
HWY_INLINE V wholePart(V a) {
    return hn::ConvertTo(V::Tag(), hn::ConvertTo(hn::RebindToSigned<V::Tag>(), a.v));
}
/// A lane that is not a number becomes `low`, so the result is safe as an index.
HWY_INLINE V clamped(V a, V low, V high) {
    return min(max(a, low), high);
}
HWY_INLINE V only(M where, float each) {
    return only(where, V(each));
}
HWY_INLINE M noLanes() {
    return M::first(0);
}
HWY_INLINE M allLanes() {
    return M::first(V::width);
}
HWY_INLINE Column columnOf(V a) {
    Column column;
    a.store(column.data());
    return column;
}
HWY_INLINE float sumOf(V a) {
    return hn::GetLane(hn::SumOfLanes(V::Tag(), a.v));
}
HWY_INLINE V gathered(const float* from, V index) {
    return hn::GatherIndex(V::Tag(), from, hn::ConvertTo(hn::RebindToSigned<V::Tag>(), index.v));
}

struct V3 {
    V x;
    V y;
    V z;

    HWY_INLINE V3(V first, V second, V third) : x(first), y(second), z(third) {}
    HWY_INLINE V3(const Float3& each) : x(each.x), y(each.y), z(each.z) {}
    HWY_INLINE void set(M where, const V3& to) {
        x.set(where, to.x);
        y.set(where, to.y);
        z.set(where, to.z);
    }
};

HWY_INLINE V3 operator+(const V3& a, const V3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE V3 operator-(const V3& a, const V3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE V3 operator*(const V3& a, V factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
/// from + way × far.
HWY_INLINE V3 moved(const V3& from, const V3& way, V far) {
    return {mulAdd(way.x, far, from.x), mulAdd(way.y, far, from.y), mulAdd(way.z, far, from.z)};
}
HWY_INLINE V dot(const V3& a, const V3& b) {
    return mulAdd(a.x, b.x, mulAdd(a.y, b.y, a.z * b.z));
}
HWY_INLINE V3 cross(const V3& a, const V3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
HWY_INLINE V3 unit(const V3& a) {
    return a * (1.0F / sqrt(dot(a, a)));
}
HWY_INLINE Vec3 laneOf(const V3& a, std::size_t lane) {
    return {columnOf(a.x)[lane], columnOf(a.y)[lane], columnOf(a.z)[lane]};
}

struct Texel {
    V3 colour;
    M isHole;
};

/// `right` and `up` run from −1 to 1.
HWY_INLINE Texel texelAt(const Texture& texture, V right, V up) {
    const hn::RebindToSigned<V::Tag> whole;
    const V columns = texture.columns;
    const V rows = texture.rows;
    const V column = wholePart(clamped((right + 1.0F) * 0.5F * columns, 0.0F, columns - 1.0F));
    const V row = wholePart(clamped((up + 1.0F) * 0.5F * rows, 0.0F, rows - 1.0F));
    const auto cell = hn::GatherIndex(whole, texture.cells.data(),
                                      hn::ConvertTo(whole, mulAdd(row, columns, column).v));
    const auto tenBits = hn::Set(whole, Texture::levels);
    const V red = hn::ConvertTo(V::Tag(), hn::ShiftRight<20>(cell));
    const V green = hn::ConvertTo(V::Tag(), hn::And(hn::ShiftRight<10>(cell), tenBits));
    const V blue = hn::ConvertTo(V::Tag(), hn::And(cell, tenBits));
    return {V3(red * red, green * green, blue * blue) *
                (texture.brightest / Texture::levels / Texture::levels),
            red < 0.0F};
}

/// The inverse of `directionOnBall`.
HWY_INLINE Texel texelToward(const Texture& texture, const V3& way) {
    const V3 flat = way * (1.0F / (abs(way.x) + abs(way.y) + abs(way.z)));
    const M isBelow = way.y < 0.0F;
    return texelAt(texture, select(isBelow, withSignOf(1.0F - abs(flat.z), flat.x), flat.x),
                   select(isBelow, withSignOf(1.0F - abs(flat.x), flat.z), flat.z));
}
