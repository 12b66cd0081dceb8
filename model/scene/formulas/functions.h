#pragma once

#include <QString>

#include <optional>

// What every formula knows. docs/formulas.md lists it.
namespace fanlight::scene {

struct FormulaFunction {
    int least = 1; ///< Arguments.
    int most = 1;
    double (*call)(const double* arguments, int count) = nullptr;
};

/// Null for an unknown name.
[[nodiscard]] const FormulaFunction* findFunction(const QString& name);
[[nodiscard]] std::optional<double> findConstant(const QString& name);

/// The remainder has the sign of the divisor.
[[nodiscard]] double modulo(double value, double divisor);

/// Whether only rounding could have set them apart.
[[nodiscard]] bool nearlyEqual(double a, double b);

} // namespace fanlight::scene
