#pragma once

#include <QRegularExpression>

#include <cmath>
#include <numbers>

// School formulas, in degrees and from the C library, which share no code with the program.
namespace fanlight::tests::textbook {

inline constexpr double degree = std::numbers::pi / 180;

inline double sine(double angle) {
    return std::sin(angle * degree);
}
inline double cosine(double angle) {
    return std::cos(angle * degree);
}
/// Not a number above 1.
inline double arcsine(double ratio) {
    return std::asin(ratio) / degree;
}
inline double refracted(double angle, double ratio) {
    return arcsine(sine(angle) / ratio);
}

/// Fresnel's sine and tangent laws. `ratio` is the second index over the first.
inline double reflected(double angle, double ratio, double pShare = 0.5) {
    const double i = std::max(angle, 1e-4) * degree;
    const double r = std::asin(std::sin(i) / ratio);
    if (std::isnan(r))
        return 1;
    return (1 - pShare) * std::pow(std::sin(i - r) / std::sin(i + r), 2) +
           pShare * std::pow(std::tan(i - r) / std::tan(i + r), 2);
}

inline double cauchy(double a, double b, double nanometres) {
    return a + b * (1e6 / (nanometres * nanometres) - 1 / (0.5893 * 0.5893));
}

/// Not a number when the second face reflects totally.
inline double deviation(double angle, double apex, double index) {
    return angle + refracted(apex - refracted(angle, index), 1 / index) - apex;
}

/// The angle from the shadow of the head, for a ray at that height in a drop.
inline double fromShadow(double height, double index, int reflections) {
    const double i = arcsine(height);
    const double r = refracted(i, index);
    return reflections == 1 ? 4 * r - 2 * i : 180 + 2 * i - 6 * r;
}

struct Printed {
    double value = 0;
    double lastDigit = 1;
};

inline QList<Printed> numbersIn(const QString& text) {
    static const QRegularExpression number("\\d+(?:[ \\x{a0}]000\\b)?(?:\\.(\\d+))?");
    QList<Printed> found;
    for (const auto& match : number.globalMatch(text))
        found.append({match.captured().simplified().remove(' ').toDouble(),
                      std::pow(10.0, -double(match.capturedLength(1)))});
    return found;
}

} // namespace fanlight::tests::textbook
