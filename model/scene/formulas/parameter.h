#pragma once

#include "model/scene/fields.h"

namespace fanlight::scene {

inline constexpr int maxParameters = 50;

/// A number with a name and a slider, which formulas can use.
struct NamedValue {
    QString name;
    double value = 1;
    double min = 0;
    double max = 2;
    double step = 0.01;
    bool isLength = false; ///< Only a component's can be one.

    /// With a range that suits the value.
    [[nodiscard]] static NamedValue around(const QString& name, double value);
    bool operator==(const NamedValue&) const = default;
};

/// What the inspector shows of each.
enum class ParameterView : std::uint8_t { Values, Ranges };

void describeParameters(Fields& fields, std::vector<NamedValue>& parameters, ParameterView view);
[[nodiscard]] Scope makeScope(std::span<const NamedValue> parameters);
/// Why these cannot be a scene's parameters, if they cannot.
[[nodiscard]] QString faultInParameters(std::span<const NamedValue> parameters);

} // namespace fanlight::scene
