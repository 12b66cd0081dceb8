#include "model/scene/formulas/formula.h"

#include "model/scene/fields.h"
#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"

#include <muParser.h>

#include <bit>
#include <mutex>

namespace fanlight::scene {
namespace {

/// The library's own conditions trip on rounding, and it folds "1 && 0.5" to 0.
struct Condition {
    QStringView sign;
    const char* spelling;
    int precedence;
    double (*test)(double, double);
};

constexpr double truth(bool holds) {
    return holds ? 1 : 0;
}

const std::array<Condition, 9> conditions{{
    {u"<", "{lt}", mu::prCMP,
     [](double a, double b) { return truth(a < b && !nearlyEqual(a, b)); }},
    {u">", "{gt}", mu::prCMP,
     [](double a, double b) { return truth(a > b && !nearlyEqual(a, b)); }},
    {u"<=", "{le}", mu::prCMP,
     [](double a, double b) { return truth(a < b || nearlyEqual(a, b)); }},
    {u">=", "{ge}", mu::prCMP,
     [](double a, double b) { return truth(a > b || nearlyEqual(a, b)); }},
    {u"==", "{eq}", mu::prCMP, [](double a, double b) { return truth(nearlyEqual(a, b)); }},
    {u"!=", "{ne}", mu::prCMP, [](double a, double b) { return truth(!nearlyEqual(a, b)); }},
    {u"&&", "{and}", mu::prLAND, [](double a, double b) { return truth(a != 0 && b != 0); }},
    {u"||", "{or}", mu::prLOR, [](double a, double b) { return truth(a != 0 || b != 0); }},
    {u"$", "{xor}", mu::prLOR, [](double a, double b) { return truth((a != 0) != (b != 0)); }},
}};

/// A formula in muParser's spelling, which has every multiplication sign and only names of ours.
class Respelling {
public:
    explicit Respelling(const QString& formula) : m_formula(formula), m_tokens(tokenise(formula)) {
        if (m_tokens.empty())
            throw files::InputError(scene::tr("the formula is empty"));
        for (m_next = 0; m_next < m_tokens.size(); ++m_next)
            addToken(m_tokens[m_next]);
        if (m_brackets.size() > 1)
            refuseFormula(formula, m_brackets.back().place,
                          scene::tr("this bracket is never closed"));
    }

    std::string text;
    std::vector<qsizetype> places; ///< In the formula, for each character of `text`.
    std::vector<Token> names;      ///< They are spelt v0, v1 and so on.
    std::vector<const FormulaFunction*> functions; ///< They are spelt f0, f1 and so on.

private:
    struct Bracket {
        qsizetype place = 0;
        const Token* function = nullptr;
        int arguments = 1;
        bool divides = false;                ///< In "a / 2 b", b divides too.
        std::optional<std::size_t> compared; ///< Where the last comparison's right side starts.
    };

    [[nodiscard]] bool isAhead(std::ptrdiff_t offset, Token::Kind kind,
                               QStringView sign = {}) const {
        const std::size_t i = m_next + offset;
        return i < m_tokens.size() && m_tokens[i].kind == kind &&
               (sign.isEmpty() || m_tokens[i].text == sign);
    }
    void write(const std::string& more) {
        text += more + ' ';
        places.resize(text.size(), m_tokens[m_next].place);
    }
    [[noreturn]] void refuse(const Token& at, const QString& cause) const {
        refuseFormula(m_formula, at.place, cause);
    }

    void addToken(const Token& token) {
        const bool startsValue = token.kind != Token::Kind::Sign || token.is(u"(");
        if (token.kind == Token::Kind::Number && isAhead(-1, Token::Kind::Number))
            refuse(token, scene::tr("a sign is missing between two numbers"));
        if (startsValue && m_endedValue)
            write(m_brackets.back().divides ? "/" : "*");
        const bool followsValue = std::exchange(m_endedValue, token.kind != Token::Kind::Sign);
        if (token.kind == Token::Kind::Number)
            write(token.text.toStdString());
        else if (token.kind == Token::Kind::Name)
            addName(token);
        else
            addSign(token, followsValue);
    }

    void addName(const Token& token) {
        const FormulaFunction* function = findFunction(token.text);
        if (function != nullptr && isAhead(1, Token::Kind::Sign, u"(")) {
            if (std::ranges::find(functions, function) == functions.end())
                functions.push_back(function);
            write('f' + std::to_string(std::ranges::find(functions, function) - functions.begin()) +
                  '(');
            m_endedValue = false;
            return open({m_tokens[++m_next].place, &token});
        }
        if (std::ranges::find(names, token.text, &Token::text) == names.end())
            names.push_back(token);
        write('v' +
              std::to_string(std::ranges::find(names, token.text, &Token::text) - names.begin()));
    }

    void open(const Bracket& bracket) {
        m_brackets.push_back(bracket);
        if (std::ssize(m_brackets) > maxFormulaDepth + 1)
            refuse(m_tokens[m_next],
                   scene::tr("brackets can be at most %n deep", nullptr, maxFormulaDepth));
    }

    void close(const Token& token) {
        if (m_brackets.size() == 1)
            refuse(token, scene::tr("this bracket was never opened"));
        if (const Bracket& last = m_brackets.back(); last.function != nullptr) {
            const FormulaFunction& function = *findFunction(last.function->text);
            if (last.arguments < function.least || last.arguments > function.most)
                refuse(*last.function,
                       scene::tr("“%1” has the wrong number of values in its brackets")
                           .arg(last.function->text));
        }
        m_brackets.pop_back();
        m_endedValue = true;
    }

    void addSign(const Token& token, bool followsValue) {
        // The library takes only one sign before a value.
        if (!followsValue && (token.is(u"+") || token.is(u"-"))) {
            bool negates = token.is(u"-");
            while (isAhead(1, Token::Kind::Sign, u"+") || isAhead(1, Token::Kind::Sign, u"-"))
                negates = negates != m_tokens[++m_next].is(u"-");
            return write(negates ? "-" : "");
        }
        if (token.is(u"(")) {
            open({token.place});
        } else if (token.is(u")")) {
            close(token);
        } else if (token.is(u"!")) {
            m_endedValue = true;
            return write("#");
        } else if (token.is(u",") && m_brackets.back().function == nullptr) {
            refuse(token,
                   scene::tr(
                       "a comma only parts a function's values, so write decimals with a point"));
        } else if (!token.is(u"^")) {
            m_brackets.back().arguments += token.is(u",") ? 1 : 0;
            // A fraction of two plain numbers, as in "1/2 x", is one number.
            m_brackets.back().divides = token.is(u"/") && !(isAhead(-1, Token::Kind::Number) &&
                                                            isAhead(1, Token::Kind::Number));
        }
        const auto* condition = std::ranges::find(conditions, token.text, &Condition::sign);
        const bool isCondition = condition != conditions.end();
        if (isCondition && condition->precedence == mu::prCMP)
            return addComparison(*condition);
        if (isCondition || token.is(u",") || token.is(u"?") || token.is(u":"))
            m_brackets.back().compared.reset();
        write(isCondition ? condition->spelling : token.text.toStdString());
    }

    /// "1 < a < 2" is "1 < a and a < 2".
    void addComparison(const Condition& comparison) {
        std::optional<std::size_t>& compared = m_brackets.back().compared;
        if (compared)
            write("{and} " + text.substr(*compared));
        if (std::ssize(text) > qsizetype{10} * maxFormulaLength)
            throw files::InputError(scene::tr("the formula is too long"));
        write(comparison.spelling);
        compared = text.size();
    }

    const QString& m_formula;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    std::vector<Bracket> m_brackets{1};
    bool m_endedValue = false;
};

} // namespace

class CompiledFormula {
public:
    explicit CompiledFormula(const QString& formula) {
        const Respelling spelt(formula);
        m_names = spelt.names;
        m_slots.resize(m_names.size());
        try {
            m_parser.ClearFun();
            m_parser.ClearConst();
            m_parser.DefineOprt("%", modulo, mu::prMUL_DIV);
            for (const Condition& it : conditions)
                m_parser.DefineOprt(it.spelling, it.test, it.precedence);
            m_parser.DefineInfixOprt("~", [](double a) { return a == 0 ? 1.0 : 0.0; });
            m_parser.DefinePostfixOprt("#", [](double a) { return std::tgamma(a + 1); });
            for (std::size_t i = 0; i < spelt.functions.size(); ++i)
                m_parser.DefineFun('f' + std::to_string(i), spelt.functions[i]->call);
            for (std::size_t i = 0; i < m_slots.size(); ++i)
                m_parser.DefineVar('v' + std::to_string(i), &m_slots[i]);
            m_parser.SetExpr(spelt.text);
            // The library reads a formula when it is first evaluated.
            static_cast<void>(m_parser.Eval());
        } catch (const mu::ParserError& error) {
            if (error.GetCode() == mu::ecEXPRESSION_TOO_LONG)
                throw files::InputError(scene::tr("the formula is too long"));
            const auto at = static_cast<std::size_t>(error.GetPos());
            refuseFormula(formula, at < spelt.places.size() ? spelt.places[at] : formula.size(),
                          scene::tr("something is missing or out of place"));
        }
    }

    [[nodiscard]] const std::vector<Token>& names() const { return m_names; }

    double evaluate(std::span<const Formula::Input> inputs, std::span<const double> values) {
        const std::scoped_lock lock(m_mutex);
        for (std::size_t i = 0; i < inputs.size(); ++i)
            m_slots[i] = inputs[i].variable < 0 ? inputs[i].constant : values[inputs[i].variable];
        return m_parser.Eval();
    }

private:
    std::vector<Token> m_names;
    std::vector<double> m_slots;
    mu::Parser m_parser;
    std::mutex m_mutex;
};

Formula::Formula(const QString& source, const QStringList& variables, const Scope& scope)
    : text(source) {
    // A slider or a loop makes the same formula again and again, with other values.
    thread_local QHash<QString, std::shared_ptr<CompiledFormula>> recent;
    if (m_compiled = recent.value(source); !m_compiled) {
        m_compiled = std::make_shared<CompiledFormula>(source);
        if (recent.size() >= 500)
            recent.clear();
        recent.insert(source, m_compiled);
    }
    for (const Token& name : m_compiled->names()) {
        const int variable = static_cast<int>(variables.indexOf(name.text));
        const std::optional<double> constant = variable >= 0 ? 0
                                               : scope.contains(name.text)
                                                   ? scope[name.text]
                                                   : findConstant(name.text);
        if (!constant)
            refuseFormula(source, name.place,
                          (findFunction(name.text) != nullptr
                               ? scene::tr("“%1” needs its value in brackets")
                               : scene::tr("“%1” is not a known name"))
                              .arg(name.text.left(30)));
        m_inputs.push_back({variable, *constant});
    }
}

double Formula::operator()(std::span<const double> values) const {
    return m_compiled ? m_compiled->evaluate(m_inputs, values) : std::nan("");
}

bool Formula::uses(int variable) const {
    return std::ranges::find(m_inputs, variable, &Input::variable) != m_inputs.end();
}

QString Formula::signature() const {
    QString all = text;
    for (const Input& input : m_inputs)
        all += u';' + exactText(input.constant);
    return all + u'\n';
}

Formula Formula::withNumbers() const {
    QStringList variables;
    QHash<QString, QString> numbers;
    for (std::size_t i = 0; i < m_inputs.size(); ++i) {
        const QString& name = m_compiled->names()[i].text;
        if (const auto [variable, constant] = m_inputs[i]; variable >= 0) {
            variables.resize(std::max<qsizetype>(variables.size(), variable + 1));
            variables[variable] = name;
        } else if (findConstant(name) != constant) {
            numbers.insert(name, exactText(constant));
        }
    }
    return numbers.isEmpty() ? *this : Formula(substituted(text, numbers), variables);
}

QString Formula::withNamesReplaced(QHash<QString, QString> texts) const {
    for (std::size_t i = 0; i < m_inputs.size(); ++i)
        if (m_inputs[i].variable >= 0)
            texts.remove(m_compiled->names()[i].text);
    return substituted(text, texts);
}

bool Formula::Input::operator==(const Input& other) const {
    return variable == other.variable &&
           std::bit_cast<std::uint64_t>(constant) == std::bit_cast<std::uint64_t>(other.constant);
}

} // namespace fanlight::scene
