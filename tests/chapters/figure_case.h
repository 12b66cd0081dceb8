#pragma once

#include "model/figure/figure.h"
#include "tests/chapters/textbook.h"

#include <QMap>

namespace fanlight::tests::textbook {

/// One figure at one setting.
struct Case {
    model::Values values;
    model::FigureOutput output;

    double operator[](const char* parameter) const { return values[parameter]; }
    [[nodiscard]] double read(std::string_view id) const {
        return std::get<double>(std::ranges::find(output.readouts, id, &model::Readout::id)->value);
    }
    /// Whether a readout has that value or, for something that is not a number, has none.
    [[nodiscard]] bool reads(std::string_view id, double value, double tolerance = 1e-6) const {
        if (!std::isfinite(value))
            return std::ranges::find(output.readouts, id, &model::Readout::id)->value.index() == 0;
        return std::abs(read(id) - value) <= tolerance * std::max(1.0, std::abs(value));
    }
    [[nodiscard]] bool has(const char* words) const { return output.description.contains(words); }
    /// Whether it has those words, and begins its numbers with these.
    [[nodiscard]] bool says(const char* words, const QList<double>& numbers = {}) const {
        const QList<Printed> printed = numbersIn(output.description);
        for (qsizetype i = 0; i < numbers.size(); ++i)
            if (i >= printed.size() ||
                !(std::abs(printed[i].value - numbers[i]) <= 1.001 * printed[i].lastDigit))
                return false;
        return has(words);
    }
};

/// For each figure's id, whether what it says and reads is true.
using Truths = QMap<QString, std::function<bool(const Case&)>>;

} // namespace fanlight::tests::textbook
