#include "model/questions/amount_kind.h"

#include "model/text/typed_number.h"
#include "model/text/typed_value.h"

namespace fanlight::questions {

namespace {

/// Pupils' numbers differ, so wrong ones are compared by how they stand to the right one.
Slip nameNumberSlip(double given, const Key& key, const QString& unit) {
    const double right = key.number();
    std::vector<WrongNumber> usual = key.slips;
    usual.insert(usual.end(), {{-right, Slip::Sign}, {1 / right, Slip::Reciprocal}});
    if (unit == u"°")
        usual.push_back({optics::radians(right), Slip::InRadians});
    usual.insert(usual.end(), {{2 * right, Slip::Doubled}, {right / 2, Slip::Halved}});
    if (const double power = std::round(std::log10(std::abs(given / right))); power != 0)
        usual.push_back({right * std::pow(10, power), Slip::PowerOfTen});
    Slip nearest = Slip::None;
    double least = 0.04;
    for (const auto& [value, slip] : usual) {
        // Of two that give nearly the same number, the earlier is the likelier.
        if (const double miss = std::abs(given / value - 1); miss < least) {
            nearest = slip;
            least = miss - 0.005;
        }
    }
    return nearest;
}

/// Where a question names no unit, the pupil's own is taken, if it is a length or an angle.
QString unitToRead(const QString& typed, const QString& asked) {
    const QString own = model::parseNumber(typed).value_or(model::TypedNumber()).unit;
    const bool isKnown =
        model::convertAmount(1, own, u"m"_s) || model::convertAmount(1, own, u"°"_s);
    return asked.isEmpty() && isKnown ? own : asked;
}

Judgement judgeAmount(const Question& question, const Key& key, std::optional<double> given) {
    if (!given || !std::isfinite(*given))
        return {Verdict::Wrong, tr("none"), tr("No reading")};
    const QString shown = amountText(*given, question.unit);
    const SlipWords slip = describe(nameNumberSlip(*given, key, question.unit));
    const bool isLarge = std::abs(*given) > std::abs(key.number());
    return {
        .verdict = key.accepts(*given) ? Verdict::Right : Verdict::Wrong,
        .shown = shown,
        .mistake = !slip.name.isEmpty() ? slip.name
                   : !key.isPersonal    ? shown
                   : isLarge            ? tr("Too large")
                                        : tr("Too small"),
        .hint =
            !slip.hint.isEmpty() ? slip.hint
            : std::abs(*given / key.number() - 1) < 0.08
                ? tr("That is close. Keep more figures in the working, and round only at the end.")
            : isLarge ? tr("That is too large. Check which numbers are multiplied, and which are "
                           "divided or taken away.")
                      : tr("That is too small. Check which numbers are multiplied, and which are "
                           "divided or taken away.")};
}

/// What was typed is marked. The number beside it only says what "1,500" meant to the pupil.
Judgement judgeTyped(const Question& question, const Key& key, const Response& response) {
    const auto typed = model::parseNumber(response.text);
    const QString unit = unitToRead(response.text, response.unit);
    const auto asAsked = [&](std::optional<double> amount) {
        return typed && amount ? model::convertAmount(*amount, typed->unit, unit) : std::nullopt;
    };
    std::optional<double> given = asAsked(typed ? std::optional(typed->value) : std::nullopt);
    if (const auto grouped = asAsked(typed ? typed->ifGrouped : std::nullopt); given && grouped) {
        if (!response.number)
            given.reset();
        else if (std::abs(*response.number - *grouped) < std::abs(*response.number - *given))
            given = grouped;
    }
    if (!given)
        return {Verdict::Unmarked,
                response.text.trimmed(),
                {},
                tr("It could not be read as one number.")};
    const auto converted = model::convertAmount(*given, unit, question.unit);
    Judgement judgement = judgeAmount(question, key, converted.value_or(*given));
    if (judgement.verdict == Verdict::Wrong &&
        !(converted && unit.isEmpty() == question.unit.isEmpty()))
        judgement = {Verdict::Open,
                     amountText(*given, unit),
                     {},
                     tr("They were asked for it in another unit.")};
    judgement.number = converted.value_or(*given);
    return judgement;
}

} // namespace

QString readFormula(const files::JsonNode& node) {
    return node.value().isDouble()
               ? QString::number(node.number(-1e100, 1e100), 'g', QLocale::FloatingPointShortest)
               : node.textOr({}, scene::maxTextLength);
}

void askForReadout(const model::Readout& readout, Question& question) {
    question.value = (readout.isShare ? u"100 * "_s : QString()) + QLatin1StringView(readout.id);
    question.unit = readout.unit;
}

QStringList AmountKind::read(const files::JsonNode& slide, Question& question) const {
    question.value = readFormula(slide["value"]);
    question.unit = slide["unit"].textOr({}, scene::maxTextLength).trimmed();
    if (slide["within"].exists() && slide["withinPercent"].exists())
        slide.refuse(questions::tr("can have only one of within and withinPercent"));
    question.isPercent = !slide["within"].exists();
    question.tolerance = slide[question.isPercent ? "withinPercent" : "within"].numberOr(
        question.tolerance, 0, 1e100);
    return files::words("value unit within withinPercent");
}

void AmountKind::write(const Question& question, QJsonObject& slide) const {
    for (const auto& [key, text] :
         {std::pair(u"value"_s, question.value), {u"unit"_s, question.unit}})
        if (!text.isEmpty())
            slide[key] = text;
    if (question.tolerance != Question().tolerance || !question.isPercent)
        slide[question.isPercent ? u"withinPercent"_s : u"within"_s] = question.tolerance;
}

Key AmountKind::keyFrom(const QString& formula, const Question& question, const Subject& subject) {
    const double value = subject.evaluate(formula);
    if (!std::isfinite(value))
        throw files::InputError(questions::tr("“%1” has no value here.").arg(formula.left(60)));
    return question.keyAround(value);
}

Key AmountKind::workOutKey(const Question& question, const Subject& subject) const {
    if (question.value.trimmed().isEmpty())
        throw files::InputError(questions::tr("It has no right answer."));
    return keyFrom(question.value, question, subject);
}

QString AmountKind::interpret(const Question& question, Response& response) const {
    const auto& range = question.range;
    const model::TypedValue typed =
        range ? readTypedValue(response.text,
                               model::slider("answer", questions::tr("Your answer"), range->min,
                                             range->max, range->step, 0, question.unit))
              : model::readTypedAmount(response.text, questions::tr("The answer"),
                                       unitToRead(response.text, question.unit));
    response.number = typed.problem.isEmpty() ? std::optional(typed.value) : std::nullopt;
    return typed.problem;
}

Judgement AmountKind::judge(const Question& question, const Key& key,
                            const Response& response) const {
    return input == Input::Number ? judgeTyped(question, key, response)
                                  : judgeAmount(question, key, response.number);
}

QString AmountKind::summarise(const Question& question, const Response& response) const {
    return amountText(response.number.value_or(0), question.unit);
}

QString AmountKind::status(const Question& question, const Response& response, bool isDone) const {
    Response again = response;
    return isDone ? questions::tr("Recorded as %1").arg(summarise(question, response))
           : response.text.trimmed().isEmpty() ? QString()
                                               : interpret(question, again);
}

} // namespace fanlight::questions
