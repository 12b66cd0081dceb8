#include "model/scene/formulas/functions.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

using namespace Qt::StringLiterals;

namespace fanlight::scene {
namespace {

using Values = const double*;

/// Rounding must not take 0.3 / 0.1 below 3.
double whole(double value) {
    return nearlyEqual(value, std::round(value)) ? std::round(value) : value;
}

double roundedTo(Values a, int count) {
    const double scale = count > 1 ? std::pow(10, a[1]) : 1;
    return std::round(whole(2 * a[0] * scale) / 2) / scale;
}

double rootOf(Values a, int count) {
    const double degree = count > 1 ? a[1] : 2;
    return a[0] < 0 && modulo(degree, 2) == 1 ? -std::pow(-a[0], 1 / degree)
                                              : std::pow(a[0], 1 / degree);
}

double picked(Values a, int count) {
    return a[0] >= 0.5 && a[0] < count - 0.5 ? a[std::lround(a[0])] : std::nan("");
}

} // namespace

const FormulaFunction* findFunction(const QString& name) {
    constexpr int many = 1000;
    static const QHash<QString, FormulaFunction> all{
        {u"sqrt"_s, {1, 1, [](Values a, int) { return std::sqrt(a[0]); }}},
        {u"cbrt"_s, {1, 1, [](Values a, int) { return std::cbrt(a[0]); }}},
        {u"abs"_s, {1, 1, [](Values a, int) { return std::abs(a[0]); }}},
        {u"exp"_s, {1, 1, [](Values a, int) { return std::exp(a[0]); }}},
        {u"ln"_s, {1, 1, [](Values a, int) { return std::log(a[0]); }}},
        {u"log10"_s, {1, 1, [](Values a, int) { return std::log10(a[0]); }}},
        {u"log2"_s, {1, 1, [](Values a, int) { return std::log2(a[0]); }}},
        {u"floor"_s, {1, 1, [](Values a, int) { return std::floor(whole(a[0])); }}},
        {u"ceil"_s, {1, 1, [](Values a, int) { return std::ceil(whole(a[0])); }}},
        {u"trunc"_s, {1, 1, [](Values a, int) { return std::trunc(whole(a[0])); }}},
        {u"sign"_s, {1, 1, [](Values a, int) { return a[0] > 0   ? 1.0
                                                      : a[0] < 0 ? -1.0
                                                                 : a[0]; }}},
        {u"square"_s, {1, 1, [](Values a, int) { return a[0] * a[0]; }}},
        {u"cube"_s, {1, 1, [](Values a, int) { return a[0] * a[0] * a[0]; }}},
        {u"sin"_s, {1, 1, [](Values a, int) { return std::sin(a[0]); }}},
        {u"cos"_s, {1, 1, [](Values a, int) { return std::cos(a[0]); }}},
        {u"tan"_s, {1, 1, [](Values a, int) { return std::tan(a[0]); }}},
        {u"asin"_s, {1, 1, [](Values a, int) { return std::asin(a[0]); }}},
        {u"acos"_s, {1, 1, [](Values a, int) { return std::acos(a[0]); }}},
        {u"atan"_s, {1, 1, [](Values a, int) { return std::atan(a[0]); }}},
        {u"sinh"_s, {1, 1, [](Values a, int) { return std::sinh(a[0]); }}},
        {u"cosh"_s, {1, 1, [](Values a, int) { return std::cosh(a[0]); }}},
        {u"tanh"_s, {1, 1, [](Values a, int) { return std::tanh(a[0]); }}},
        {u"asinh"_s, {1, 1, [](Values a, int) { return std::asinh(a[0]); }}},
        {u"acosh"_s, {1, 1, [](Values a, int) { return std::acosh(a[0]); }}},
        {u"atanh"_s, {1, 1, [](Values a, int) { return std::atanh(a[0]); }}},
        {u"erf"_s, {1, 1, [](Values a, int) { return std::erf(a[0]); }}},
        {u"sec"_s, {1, 1, [](Values a, int) { return 1 / std::cos(a[0]); }}},
        {u"csc"_s, {1, 1, [](Values a, int) { return 1 / std::sin(a[0]); }}},
        {u"cot"_s, {1, 1, [](Values a, int) { return 1 / std::tan(a[0]); }}},
        {u"sech"_s, {1, 1, [](Values a, int) { return 1 / std::cosh(a[0]); }}},
        {u"csch"_s, {1, 1, [](Values a, int) { return 1 / std::sinh(a[0]); }}},
        {u"coth"_s, {1, 1, [](Values a, int) { return 1 / std::tanh(a[0]); }}},
        {u"gamma"_s, {1, 1, [](Values a, int) { return std::tgamma(a[0]); }}},
        {u"factorial"_s, {1, 1, [](Values a, int) { return std::tgamma(a[0] + 1); }}},
        {u"round"_s, {1, 2, roundedTo}},
        {u"nthroot"_s, {1, 2, rootOf}},
        {u"log"_s,
         {1, 2, [](Values a, int n) { return std::log(a[0]) / (n > 1 ? std::log(a[1]) : 1); }}},
        {u"pow"_s, {2, 2, [](Values a, int) { return std::pow(a[0], a[1]); }}},
        {u"atan2"_s, {2, 2, [](Values a, int) { return std::atan2(a[0], a[1]); }}},
        {u"mod"_s, {2, 2, [](Values a, int) { return modulo(a[0], a[1]); }}},
        {u"min"_s, {1, many, [](Values a, int n) { return *std::min_element(a, a + n); }}},
        {u"max"_s, {1, many, [](Values a, int n) { return *std::max_element(a, a + n); }}},
        {u"sum"_s, {1, many, [](Values a, int n) { return std::accumulate(a, a + n, 0.0); }}},
        {u"hypot"_s,
         {1, many,
          [](Values a, int n) { return std::sqrt(std::inner_product(a, a + n, a, 0.0)); }}},
        {u"pick"_s, {2, many, picked}}};
    static const QHash<QString, QString> otherNames{{u"fix"_s, u"trunc"_s}, {u"sgn"_s, u"sign"_s}};
    QString plain = name.toLower();
    if (plain.startsWith(u"arc"))
        plain.remove(1, 2);
    const auto found = all.find(otherNames.value(plain, plain));
    return found != all.end() ? &*found : nullptr;
}

std::optional<double> findConstant(const QString& name) {
    using std::numbers::pi;
    static const QHash<QString, double> all{
        {u"pi"_s, pi},
        {u"PI"_s, pi},
        {u"tau"_s, 2 * pi},
        {u"e"_s, std::numbers::e},
        {u"E"_s, std::numbers::e},
        {u"deg"_s, pi / 180},
        {u"rad"_s, 1},
        {u"true"_s, 1},
        {u"false"_s, 0},
        {u"Infinity"_s, std::numeric_limits<double>::infinity()},
        {u"NaN"_s, std::nan("")}};
    const auto found = all.find(name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

double modulo(double value, double divisor) {
    if (divisor == 0)
        return value;
    const double times = whole(value / divisor);
    return times == std::floor(times) && std::abs(times) > 0 && std::abs(times) < 1e9
               ? 0
               : value - divisor * std::floor(times);
}

bool nearlyEqual(double a, double b) {
    return a == b || std::abs(a - b) < 1e-13 * std::min(std::abs(a), std::abs(b));
}

} // namespace fanlight::scene
