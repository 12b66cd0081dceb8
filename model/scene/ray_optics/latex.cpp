#include "model/scene/ray_optics/latex.h"

#include "model/scene/fields.h"
#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

class LatexReader {
public:
    explicit LatexReader(const QString& latex) : m_text(latex) {}

    QString whole() {
        if (m_text.size() > 4 * qsizetype{maxFormulaLength})
            refuse(scene::tr("the formula is too long"));
        QString formula = sequence({});
        if (m_at < m_text.size())
            refuse(scene::tr("this bracket was never opened"));
        return formula;
    }

private:
    [[noreturn]] void refuse(const QString& cause) const { refuseFormula(m_text, m_at, cause); }

    QString match(const QRegularExpression& pattern) {
        const auto found = pattern.match(m_text, m_at, QRegularExpression::NormalMatch,
                                         QRegularExpression::AnchorAtOffsetMatchOption);
        m_at += found.capturedLength();
        return found.captured(found.lastCapturedIndex());
    }
    /// \left and \right only size the brackets that follow them.
    void skipSpace() {
        static const QRegularExpression space(
            uR"((?:\s|~|\\[ ,;:!]|\\q?quad|\\(?:left|right)(?![a-zA-Z|]))*)"_s);
        match(space);
    }
    bool isAt(QStringView text) {
        skipSpace();
        return QStringView(m_text).sliced(m_at).startsWith(text);
    }
    bool take(QStringView text) {
        const bool found = isAt(text);
        m_at += found ? text.size() : 0;
        return found;
    }

    /// Up to the end, or to any closing bracket.
    QString sequence(QStringView closer) {
        static const QRegularExpression closing(
            uR"((?=([)}\]]|\\}|\\right\||\\rfloor|\\rceil)))"_s);
        static const QRegularExpression sign(uR"([-+*/,!]|\\cdot|\\times|\\div)"_s);
        QString formula;
        for (bool endedValue = false; skipSpace(), m_at < m_text.size();) {
            if (!match(closing).isEmpty() || (closer == u"|" && endedValue && isAt(closer)))
                break;
            if (const QString found = match(sign); !found.isEmpty()) {
                formula += found == u"\\div" ? u"/"_s : found.size() > 1 ? u"*"_s : found;
                endedValue = found == u"!";
            } else if (take(u"^")) {
                formula += u'^' + argument();
            } else {
                formula += (std::exchange(endedValue, true) ? u"*"_s : QString()) + value();
            }
        }
        return formula;
    }

    QString bracketed(QStringView closer) {
        const QString inside = sequence(closer);
        if (!take(closer))
            refuse(scene::tr("a bracket is never closed"));
        return u'(' + inside + u')';
    }

    /// Without braces, a power or a fraction takes only one digit.
    QString argument() {
        skipSpace();
        return m_at < m_text.size() && m_text[m_at].isDigit() ? QString(m_text[m_at++]) : value();
    }

    QString value() {
        if (++m_depth > maxFormulaDepth)
            refuse(scene::tr("brackets can be at most %n deep", nullptr, maxFormulaDepth));
        QString found = anyValue();
        --m_depth;
        return found;
    }

    QString anyValue() {
        struct Pair {
            QStringView open, close, function;
        };
        static const QRegularExpression number(uR"([0-9]+\.?[0-9]*|\.[0-9]+)"_s);
        static const QRegularExpression plain(uR"(\\plain\{([^{}]*)\})"_s);
        for (const auto& [open, close, function] :
             {Pair{u"(", u")"}, Pair{u"{", u"}"}, Pair{u"[", u"]"}, Pair{u"\\{", u"\\}"},
              Pair{u"\\left|", u"\\right|", u"abs"}, Pair{u"|", u"|", u"abs"},
              Pair{u"\\lfloor", u"\\rfloor", u"floor"}, Pair{u"\\lceil", u"\\rceil", u"ceil"}})
            if (take(open))
                return function.toString() + bracketed(close);
        if (QString digits = match(number); !digits.isEmpty())
            return digits;
        if (const QString formula = match(plain); !formula.isEmpty())
            return u'(' + formula + u')';
        if (take(u"\\frac") || take(u"\\dfrac")) {
            const QString above = argument();
            return u'(' + above + u'/' + argument() + u')';
        }
        if (take(u"\\sqrt")) {
            const QString degree = take(u"[") ? bracketed(u"]") : QString();
            const QString under = argument();
            return degree.isEmpty() ? called(u"sqrt"_s, under)
                                    : u"nthRoot(%1,%2)"_s.arg(under, degree);
        }
        return named();
    }

    static QString called(const QString& function, const QString& argument) {
        return function + (argument.startsWith(u'(') ? argument : u'(' + argument + u')');
    }

    QString named() {
        static const QRegularExpression command(
            uR"(\\(?:operatorname|mathrm|text)\{\s*([^{}]*?)\s*\}|\\([a-zA-Z]+))"_s);
        static const QRegularExpression letters(uR"(\p{L}+)"_s);
        static const QRegularExpression subscript(uR"(_\{(\w+)\}|_(\w))"_s);
        QString name = match(command);
        if (name.isEmpty()) {
            name = match(letters);
            // Letters in a row are a product, unless they spell something.
            if (name.size() > 1 && findFunction(name) == nullptr && !findConstant(name)) {
                m_at -= name.size() - 1;
                name.truncate(1);
            }
        }
        if (name.isEmpty())
            refuse(scene::tr("something is missing or out of place"));
        const QString below = match(subscript);
        if (findFunction(name) == nullptr)
            return below.isEmpty() ? name : name + u'_' + below;
        QString power = take(u"^") ? u'^' + argument() : QString();
        if (power == u"^(-1)" && findFunction(u'a' + name) != nullptr) {
            name.prepend(u'a');
            power.clear();
        }
        const QString inside = value();
        return (below.isEmpty() ? called(name, inside) : u"%1(%2,%3)"_s.arg(name, inside, below)) +
               power;
    }

    const QString& m_text;
    qsizetype m_at = 0;
    int m_depth = 0;
};

} // namespace

QString formulaOfLatex(const QString& latex) {
    return LatexReader(latex).whole();
}

} // namespace fanlight::scene
