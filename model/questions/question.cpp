#include "model/questions/question.h"

namespace fanlight::questions {

bool Key::accepts(double given) const {
    // At some values a slip happens to give the right answer.
    if (std::ranges::any_of(slips, [&](const WrongNumber& it) {
            return std::abs(it.value - number()) > amounts.at(0).within / 2 &&
                   std::abs(given - it.value) < std::abs(given - number());
        }))
        return false;
    return std::ranges::any_of(
        amounts, [given](const Amount& it) { return std::abs(given - it.value) <= it.within; });
}

Key Question::keyAround(double wanted) const {
    const double allowed = isPercent ? std::abs(wanted) * tolerance / 100 : tolerance;
    // An answer on the very edge of the tolerance counts, however the arithmetic rounds.
    return {.amounts = {{wanted, allowed + 1e-9 * (wanted == 0 ? 1 : std::abs(wanted))}}};
}

QString amountText(double amount, const QString& unit) {
    const double size = std::abs(amount);
    const QString digits = size >= 1e4 && size < 1e7 ? QLocale().toString(amount, 'f', 0)
                                                     : QLocale().toString(amount + 0.0, 'g', 4);
    return model::withUnit(QString(digits).replace(u'-', u'−'), unit);
}

} // namespace fanlight::questions
