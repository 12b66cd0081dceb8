#include "model/scene/formulas/tokens.h"

#include "model/scene/fields.h"
#include "model/scene/formulas/functions.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

bool isCall(const std::vector<Token>& tokens, std::size_t i) {
    return i + 1 < tokens.size() && tokens[i + 1].is(u"(") &&
           findFunction(tokens[i].text) != nullptr;
}

} // namespace

std::vector<Token> tokenise(const QString& formula) {
    if (formula.size() > maxFormulaLength)
        throw files::InputError(
            scene::tr("a formula can have at most %n characters", nullptr, maxFormulaLength));
    static const QRegularExpression next(
        uR"(((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)|([π°]|[\p{L}_][\p{L}0-9_]*))"
        uR"(|(\*\*|[<>=!]=|&&|\|\||[-+*/^%<>?:,()\[\]!−–—‐‑×·÷≤≥≠²³])|[^\s\x{feff}])"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, QString> names{
        {u"π"_s, u"pi"_s}, {u"λ"_s, u"lambda"_s}, {u"°"_s, u"deg"_s}};
    static const QHash<QString, QString> signs{
        {u"–"_s, u"-"_s},    {u"—"_s, u"-"_s},   {u"‐"_s, u"-"_s},   {u"‑"_s, u"-"_s},
        {u"**"_s, u"^"_s},   {u"−"_s, u"-"_s},   {u"×"_s, u"*"_s},   {u"·"_s, u"*"_s},
        {u"÷"_s, u"/"_s},    {u"≤"_s, u"<="_s},  {u"≥"_s, u">="_s},  {u"≠"_s, u"!="_s},
        {u"and"_s, u"&&"_s}, {u"or"_s, u"||"_s}, {u"not"_s, u"~"_s}, {u"xor"_s, u"$"_s}};
    std::vector<Token> tokens;
    for (auto matches = next.globalMatch(formula); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString text = match.captured();
        const auto add = [&](Token::Kind kind, const QString& plain) {
            tokens.push_back({kind, plain, match.capturedStart(), match.capturedLength()});
        };
        const bool followsValue =
            !tokens.empty() && (tokens.back().kind != Token::Kind::Sign || tokens.back().is(u")"));
        if (match.lastCapturedIndex() == 0)
            refuseFormula(formula, match.capturedStart(),
                          scene::tr("“%1” has no meaning in a formula").arg(text));
        if (text == u"²" || text == u"³") {
            add(Token::Kind::Sign, u"^"_s);
            add(Token::Kind::Number, text == u"²" ? u"2"_s : u"3"_s);
        } else if (text == u"mod" && followsValue) {
            add(Token::Kind::Sign, u"%"_s);
        } else if (match.lastCapturedIndex() == 3 || signs.contains(text)) {
            add(Token::Kind::Sign, signs.value(text, text));
        } else if (match.lastCapturedIndex() == 2) {
            add(Token::Kind::Name, names.value(text, text).replace(u'θ', u"theta"_s));
        } else {
            add(Token::Kind::Number, text);
        }
    }
    return tokens;
}

void refuseFormula(const QString& formula, qsizetype place, const QString& cause) {
    constexpr qsizetype quoted = 16;
    const QString before = formula.left(place).trimmed();
    if (before.isEmpty())
        throw files::InputError(scene::tr("%1, at the start of the formula").arg(cause));
    throw files::InputError(
        scene::tr("%1, at character %2, after “%3”")
            .arg(cause, QString::number(place + 1),
                 before.size() > quoted ? u'…' + before.right(quoted) : before));
}

QStringList namesIn(const QString& formula) {
    QStringList names;
    try {
        const std::vector<Token> tokens = tokenise(formula);
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens[i].kind == Token::Kind::Name && !isCall(tokens, i))
                names.append(tokens[i].text);
    } catch (const files::InputError&) {
        return {};
    }
    names.removeDuplicates();
    return names;
}

QString substituted(const QString& formula, const QHash<QString, QString>& texts) {
    const std::vector<Token> tokens = tokenise(formula);
    QString result;
    qsizetype copied = 0;
    for (std::size_t i = 0; i < tokens.size() && result.size() <= maxFormulaLength; ++i) {
        if (tokens[i].kind != Token::Kind::Name || isCall(tokens, i))
            continue;
        if (const auto text = texts.find(tokens[i].text); text != texts.end()) {
            result += formula.mid(copied, tokens[i].place - copied) + u'(' + *text + u')';
            copied = tokens[i].place + tokens[i].size;
        }
    }
    return result + formula.mid(copied);
}

QString exactText(double number) {
    if (!std::isfinite(number))
        return std::isnan(number) ? u"NaN"_s : number > 0 ? u"Infinity"_s : u"-Infinity"_s;
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace fanlight::scene
