#pragma once

#include "model/drawing/ink.h"

#include <variant>

namespace fanlight::model {

struct Readout {
    enum class Kind : std::uint8_t {
        Reading,
        Result, ///< What a practical's readings come to.
        Truth,  ///< A practical's unknown, which has no value until it is revealed.
    };

    const char* id = "";
    QString label; ///< Empty when a panel already shows it.
    /// For the command line: a plain number, text, or nothing where there is no such quantity.
    std::variant<std::monostate, double, QString> value;
    QString shown;
    Role role = Role::Text;
    QString unit;         ///< Of `shown`.
    bool isShare = false; ///< The value is from 0 to 1, and is shown as a percentage.
    Kind kind = Kind::Reading;
    /// What `shown` holds back, if it does. A mask that names this readout shows it.
    QString withheld;
};

[[nodiscard]] Readout measured(const char* id, const QString& label, std::optional<double> value,
                               int decimals, const QString& unit = {}, Role role = Role::Text);
/// The value is from 0 to 1, and is shown as a percentage.
[[nodiscard]] Readout fraction(const char* id, const QString& label, std::optional<double> share,
                               Role role = Role::Text);

} // namespace fanlight::model
