// The physics, written once. `Real` is a double, or a vector holding one ray in each lane.
// It has no include guard, because the tracer compiles it afresh for each instruction set.

// [cauchy]
template <class Real>
inline Real refractiveIndex(const Cauchy& glass, Real wavelength) {
    constexpr double atSodiumD = 1 / (0.5893 * 0.5893);
    const Real inverseSquare = 1e6 / (wavelength * wavelength); // per µm²
    return glass.a + glass.b * (inverseSquare - atSodiumD);
}
// [/cauchy]

template <class Real>
inline Real refractiveIndex(const Sellmeier& glass, Real wavelength) {
    const Real fitted = min(max(wavelength, Real(glass.shortest)), Real(glass.longest));
    const Real square = fitted * fitted * 1e-6;
    Real sum = 1.0;
    for (const Sellmeier::Term& term : glass.terms)
        sum = sum + term.b * square / (square - term.c);
    return sqrt(sum);
}

template <class Real>
inline Real refractiveIndex(const Material& material, Real wavelength) {
    if (const auto* cauchy = std::get_if<Cauchy>(&material.dispersion))
        return refractiveIndex(*cauchy, wavelength);
    return refractiveIndex(std::get<Sellmeier>(material.dispersion), wavelength);
}

// Sines are never formed: 1 − sin² would lose a grazing ray between equal indices.
// [snell]
/// `ratio` is n₁/n₂. The result is zero when no light can cross.
template <class Real>
inline Real refractedCosine(Real cosIn, Real ratio) {
    const Real square = (1.0 - ratio * ratio) + (ratio * cosIn) * (ratio * cosIn);
    return sqrt(max(square, Real(0.0)));
}
// [/snell]

template <class Real>
struct Reflected {
    Real s;
    Real p;
};

// With no refracted ray both shares come to exactly 1, so total reflection needs no branch.
// [fresnel]
template <class Real>
inline Reflected<Real> fresnel(Real cosIn, Real cosOut, Real ratio) {
    const Real s = (ratio * cosIn - cosOut) / (ratio * cosIn + cosOut);
    const Real p = (ratio * cosOut - cosIn) / (ratio * cosOut + cosIn);
    return {s * s, p * p};
}
// [/fresnel]

/// e^−x for x ≥ 0, from + and × alone: a series for x/64, squared six times.
template <class Real>
inline Real decay(Real x) {
    constexpr int terms = isSinglePrecision<Real> ? 5 : 18;
    constexpr double floor = isSinglePrecision<Real> ? -0.25 : -1;
    const Real small = max(x * (-1.0 / 64), Real(floor));
    Real sum = 1.0;
    for (int n = terms; n >= 1; --n)
        sum = 1.0 + sum * (small * (1.0 / n));
    for (int squaring = 0; squaring < 6; ++squaring)
        sum = sum * sum;
    return sum;
}

// [absorption]
template <class Real>
inline Real survivingShare(Real absorption, Real distance) {
    return decay(absorption * distance); // e to the minus k·d
}
// [/absorption]
