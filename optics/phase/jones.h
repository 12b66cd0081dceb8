#pragma once

#include <array>
#include <complex>

namespace fanlight::optics::phase {

using Complex = std::complex<double>;

/// The s and p amplitudes of two waves that never interfere with each other. Polarised light needs
/// only one of them, and unpolarised light is an equal mixture of both.
struct Jones {
    std::array<Complex, 2> s;
    std::array<Complex, 2> p;

    [[nodiscard]] static Jones of(double pShare) {
        return {{std::sqrt(1 - pShare), 0}, {0, std::sqrt(pShare)}};
    }
    [[nodiscard]] Jones times(Complex ofS, Complex ofP) const {
        return {{s[0] * ofS, s[1] * ofS}, {p[0] * ofP, p[1] * ofP}};
    }
    void add(const Jones& other, double weight) {
        for (const int wave : {0, 1}) {
            s[wave] += other.s[wave] * weight;
            p[wave] += other.p[wave] * weight;
        }
    }
    [[nodiscard]] double power() const {
        return std::norm(s[0]) + std::norm(s[1]) + std::norm(p[0]) + std::norm(p[1]);
    }
    [[nodiscard]] Jones normalised() const {
        const double scale = power() > 0 ? 1 / std::sqrt(power()) : 0;
        return times(scale, scale);
    }
};

[[nodiscard]] inline Complex overlap(const std::array<Complex, 2>& a,
                                     const std::array<Complex, 2>& b) {
    return std::conj(a[0]) * b[0] + std::conj(a[1]) * b[1];
}

/// The phase of one polarisation against another, as a number of size 1.
[[nodiscard]] inline Complex phaseAgainst(const Jones& own, const Jones& reference) {
    const Complex sum = overlap(reference.s, own.s) + overlap(reference.p, own.p);
    return std::norm(sum) > 0 ? sum / std::sqrt(std::norm(sum)) : 1;
}

} // namespace fanlight::optics::phase
