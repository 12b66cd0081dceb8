// Highway's vectors, wrapped so that code for many rays reads like code for one.
// Included once for each instruction set, inside that set's namespace.

namespace hn = hwy::HWY_NAMESPACE;

template <class Real>
struct Mask {
    using Tag = hn::ScalableTag<Real>;
    hn::Mask<Tag> bits;

    HWY_ATTR HWY_INLINE friend Mask operator&(Mask a, Mask b) { return {hn::And(a.bits, b.bits)}; }
    HWY_ATTR HWY_INLINE friend Mask operator|(Mask a, Mask b) { return {hn::Or(a.bits, b.bits)}; }
    HWY_ATTR HWY_INLINE friend Mask operator^(Mask a, Mask b) { return {hn::Xor(a.bits, b.bits)}; }
    [[nodiscard]] HWY_INLINE Mask without(Mask other) const {
        return {hn::AndNot(other.bits, bits)};
    }
    [[nodiscard]] HWY_INLINE bool any() const { return !hn::AllFalse(Tag(), bits); }
    [[nodiscard]] HWY_INLINE bool all() const { return hn::AllTrue(Tag(), bits); }
    [[nodiscard]] HWY_INLINE std::size_t count() const { return hn::CountTrue(Tag(), bits); }
    [[nodiscard]] HWY_INLINE std::size_t firstSet() const {
        return static_cast<std::size_t>(hn::FindFirstTrue(Tag(), bits));
    }
    HWY_INLINE static Mask first(std::size_t lanes) { return {hn::FirstN(Tag(), lanes)}; }
};

template <class Real>
struct Lanes;

template <class Real>
HWY_INLINE Lanes<Real> select(Mask<Real> where, std::type_identity_t<Lanes<Real>> yes,
                              std::type_identity_t<Lanes<Real>> no) {
    return hn::IfThenElse(where.bits, yes.v, no.v);
}

template <class Real>
struct Lanes {
    using Tag = hn::ScalableTag<Real>;
    using Vector = hn::Vec<Tag>;
    using M = Mask<Real>;
    static constexpr std::size_t width = sizeof(Vector) / sizeof(Real);
    Vector v;

    HWY_INLINE Lanes(Vector vector) : v(vector) {}
    HWY_INLINE Lanes(float each) : v(hn::Set(Tag(), static_cast<Real>(each))) {}
    HWY_INLINE Lanes(double each) : v(hn::Set(Tag(), static_cast<Real>(each))) {}
    HWY_INLINE Lanes(int each) : v(hn::Set(Tag(), static_cast<Real>(each))) {}
    HWY_INLINE Lanes(Ending each) : Lanes(static_cast<int>(each)) {}

    HWY_INLINE static Lanes load(const Real* from) { return hn::LoadU(Tag(), from); }
    HWY_INLINE static Lanes counting() {
        static constexpr std::array<Real, 16> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                      8, 9, 10, 11, 12, 13, 14, 15};
        return load(numbers.data());
    }
    HWY_INLINE void store(Real* to) const { hn::StoreU(v, Tag(), to); }
    HWY_INLINE void set(M where, Lanes to) { v = hn::IfThenElse(where.bits, to.v, v); }

    HWY_ATTR HWY_INLINE friend Lanes operator+(Lanes a, Lanes b) { return a.v + b.v; }
    HWY_ATTR HWY_INLINE friend Lanes operator-(Lanes a, Lanes b) { return a.v - b.v; }
    HWY_ATTR HWY_INLINE friend Lanes operator*(Lanes a, Lanes b) { return a.v * b.v; }
    HWY_ATTR HWY_INLINE friend Lanes operator/(Lanes a, Lanes b) { return a.v / b.v; }
    HWY_ATTR HWY_INLINE friend Lanes operator-(Lanes a) { return hn::Neg(a.v); }
    HWY_ATTR HWY_INLINE friend M operator<(Lanes a, Lanes b) { return {a.v < b.v}; }
    HWY_ATTR HWY_INLINE friend M operator>(Lanes a, Lanes b) { return {a.v > b.v}; }
    HWY_ATTR HWY_INLINE friend M operator>=(Lanes a, Lanes b) { return {a.v >= b.v}; }
    HWY_ATTR HWY_INLINE friend M is(Lanes a, Lanes b) { return {a.v == b.v}; }
    HWY_ATTR HWY_INLINE friend Lanes sqrt(Lanes a) { return hn::Sqrt(a.v); }
    HWY_ATTR HWY_INLINE friend Lanes abs(Lanes a) { return hn::Abs(a.v); }
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
    // These instructions give just what the comparisons below do, and in a third of the time.
    HWY_ATTR HWY_INLINE friend Lanes max(Lanes a, Lanes b) {
        return hn::Max(a.v, b.v);
    }
    HWY_ATTR HWY_INLINE friend Lanes min(Lanes a, Lanes b) {
        return hn::Min(a.v, b.v);
    }
#else
    // By comparison, because instruction sets disagree about the larger of −0 and +0.
    HWY_ATTR HWY_INLINE friend Lanes max(Lanes a, Lanes b) {
        return select(a > b, a, b);
    }
    HWY_ATTR HWY_INLINE friend Lanes min(Lanes a, Lanes b) {
        return select(a < b, a, b);
    }
#endif
    HWY_ATTR HWY_INLINE friend Lanes only(M where, Lanes a) {
        return hn::IfThenElseZero(where.bits, a.v);
    }
};

template <class Real>
inline constexpr bool isSinglePrecision = std::is_same_v<Real, Lanes<float>>;

/// Stores the chosen lanes of many vectors side by side. Each store may write a whole vector.
template <class Real>
class Packer {
public:
    using V = Lanes<Real>;

    // Working out the order is the costly part, and usually every lane is chosen.
    HWY_INLINE explicit Packer(Mask<Real> chosen)
        : m_all(chosen.all()), m_order(m_all ? V::counting() : orderFor(chosen)) {}

    HWY_INLINE void store(V values, Real* to) const {
        if constexpr (V::width > 1) {
            if (!m_all) {
                const auto order = hn::ConvertTo(hn::RebindToSigned<typename V::Tag>(), m_order.v);
                values.v =
                    hn::TableLookupLanes(values.v, hn::IndicesFromVec(typename V::Tag(), order));
            }
        }
        values.store(to);
    }

private:
    HWY_INLINE static V orderFor(Mask<Real> chosen) {
        return hn::Compress(V::counting().v, chosen.bits);
    }

    bool m_all;
    V m_order;
};

/// Visits each distinct whole number in a vector. Neighbouring rays mostly share theirs, so this
/// is faster than gathering.
template <class Real>
class Distinct {
public:
    HWY_INLINE Distinct(Lanes<Real> keys, Mask<Real> among)
        : m_keys(keys), m_remaining(among), m_lanes(among) {
        keys.store(m_stored.data());
    }
    HWY_INLINE bool next() {
        if (!m_remaining.any())
            return false;
        m_key = m_stored[m_remaining.firstSet()];
        m_lanes = m_remaining & is(m_keys, m_key);
        m_remaining = m_remaining.without(m_lanes);
        return true;
    }
    [[nodiscard]] HWY_INLINE int key() const { return static_cast<int>(m_key); }
    [[nodiscard]] HWY_INLINE Mask<Real> lanes() const { return m_lanes; }

private:
    Lanes<Real> m_keys;
    Mask<Real> m_remaining;
    Mask<Real> m_lanes;
    std::array<Real, Lanes<Real>::width> m_stored;
    Real m_key = 0;
};
