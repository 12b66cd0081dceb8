#pragma once

#include <QString>

#include <optional>

// The one reader of numbers as people type them. docs/lessons.md lists the forms.
namespace fanlight::model {

struct TypedNumber {
    double value = 0;
    /// "1,500" is 1.5 or 1500. `value` takes its mark as a decimal one, and this as grouping.
    std::optional<double> ifGrouped;
    QChar doubtfulMark;
    QString digits; ///< The ones that have that mark.
    QString unit;   ///< Whatever follows the number.
};

/// It is empty if the text does not hold one number.
[[nodiscard]] std::optional<TypedNumber> parseNumber(const QString& typed);

/// Each unit is a symbol or a name, and an empty `from` stands for `to`. It is empty if they do not
/// measure the same thing.
[[nodiscard]] std::optional<double> convertAmount(double amount, const QString& from,
                                                  const QString& to);

} // namespace fanlight::model
