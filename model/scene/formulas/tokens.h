#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace fanlight::scene {

inline constexpr int maxFormulaLength = 8'000;
inline constexpr int maxFormulaDepth = 100;

struct Token {
    enum class Kind : std::uint8_t { Number, Name, Sign };
    Kind kind = Kind::Sign;
    QString text; ///< In its plain spelling: "pi" for "π", and "&&" for "and".
    qsizetype place = 0;
    qsizetype size = 0;

    [[nodiscard]] bool is(QStringView sign) const { return kind == Kind::Sign && text == sign; }
};

/// Throws InputError for a character that no formula has, and for a formula that is too long.
[[nodiscard]] std::vector<Token> tokenise(const QString& formula);

/// Throws an InputError that gives the cause, and points at the place.
[[noreturn]] void refuseFormula(const QString& formula, qsizetype place, const QString& cause);

/// The names that stand for numbers, each once. It is empty if the text cannot be read.
[[nodiscard]] QStringList namesIn(const QString& formula);

/// The formula with each of these names replaced by its text, in brackets.
[[nodiscard]] QString substituted(const QString& formula, const QHash<QString, QString>& texts);

/// Every digit of a number, as a formula has it.
[[nodiscard]] QString exactText(double number);

} // namespace fanlight::scene
