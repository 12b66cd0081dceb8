#include "app/kit/painting/formula.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"

#include <QFontMetricsF>
#include <QTransform>

namespace fanlight::kit {
namespace {

using chapters::Role;

constexpr double ruleThickness = 0.05;
constexpr double axisHeight = 0.26;
constexpr double scriptSize = 0.7;

Formula glyphs(const QString& text, bool italic, Role role) {
    constexpr int size = 100;
    loadFonts();
    QFont font(QStringLiteral("Fanlight Serif"));
    font.setPixelSize(size);
    font.setItalic(italic);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    const double slant = italic ? 0.035 : 0;
    return {{{QTransform::fromScale(1.0 / size, 1.0 / size).map(outline), role}},
            QFontMetricsF(font).horizontalAdvance(text) / size + slant};
}

Formula padded(const Formula& inner, double space) {
    Formula result{.width = space};
    result.append(inner);
    result.width += space;
    return result;
}

Formula fractionOf(const Formula& top, const Formula& bottom, Role role) {
    const double width = std::max(top.width, bottom.width) + 0.3;
    Formula result{.width = (width - top.width) / 2};
    result.append(top, axisHeight + 0.14 + top.descent);
    result.width = (width - bottom.width) / 2;
    result.append(bottom, axisHeight - 0.16 - bottom.ascent);
    QPainterPath bar;
    bar.addRect(0.05, -axisHeight - ruleThickness / 2, width - 0.1, ruleThickness);
    result.marks.append({bar, role});
    result.width = width;
    return padded(result, 0.06);
}

Formula rootOf(const Formula& inner, Role role) {
    const double top = -inner.ascent - 0.1;
    QPainterPath sign({0.03, -0.3});
    for (const QPointF point : {QPointF(0.15, -0.38), QPointF(0.33, inner.descent),
                                QPointF(0.6, top), QPointF(0.72 + inner.width, top)})
        sign.lineTo(point);
    QPainterPathStroker stroker;
    stroker.setWidth(ruleThickness);
    Formula result{{{stroker.createStroke(sign), role}}, 0.66, inner.ascent + 0.16};
    result.append(inner);
    result.width += 0.1;
    return result;
}

Formula inBrackets(const Formula& inner, Role role) {
    const auto bracket = [&](double tip, double bulge) {
        const double middle = (inner.descent - inner.ascent) / 2;
        QPainterPath crescent({tip, -inner.ascent});
        crescent.quadTo({tip + bulge, middle}, {tip, inner.descent});
        crescent.quadTo({tip + bulge * 0.7, middle}, {tip, -inner.ascent});
        return Formula{{{crescent, role}}, 0.46};
    };
    Formula result = bracket(0.42, -0.62);
    result.append(inner);
    result.append(bracket(0.04, 0.62));
    return result;
}

class Parser {
public:
    explicit Parser(QStringView source) : m_rest(source) {}

    /// Up to the closing brace, or the end.
    Formula sequence(Role role) {
        Formula line;
        while (skipSpaces(), !m_rest.isEmpty() && !take(u'}')) {
            if (m_rest.front() == u'=' && !line.firstEquals)
                line.firstEquals = line.width;
            line.append(withScripts(atom(role), role));
        }
        return line;
    }

private:
    void skipSpaces() {
        while (take(u' ')) {
        }
    }

    bool take(QChar wanted) {
        const bool found = m_rest.startsWith(wanted);
        m_rest = m_rest.mid(found ? 1 : 0);
        return found;
    }

    template <class Test>
    QString takeWhile(Test test) {
        const qsizetype count = std::ranges::find_if_not(m_rest, test) - m_rest.begin();
        return std::exchange(m_rest, m_rest.mid(count)).left(count).toString();
    }

    Formula withScripts(Formula base, Role role) {
        const double start = base.width;
        const double rise = base.ascent - 0.34;
        double end = start;
        while (m_rest.startsWith(u'_') || m_rest.startsWith(u'^')) {
            const bool raised = take(u'^') || !take(u'_');
            base.width = start;
            base.append(atom(role), raised ? rise : -0.2, scriptSize);
            end = std::max(end, base.width + 0.04);
        }
        base.width = end;
        return base;
    }

    Formula atom(Role role) {
        if (m_rest.isEmpty())
            return {};
        if (take(u'{'))
            return sequence(role);
        if (take(u'\\'))
            return command(takeWhile([](QChar c) { return c.unicode() < 128 && c.isLetter(); }),
                           role);
        const QChar next = std::exchange(m_rest, m_rest.mid(1)).front();
        if (next == u'=')
            return padded(glyphs(next, false, role), 0.28);
        if (next == u'+' || next == u'-' || next == u'×')
            return padded(glyphs(next == u'-' ? QChar(u'−') : next, false, role), 0.2);
        Formula glyph = glyphs(next, next.isLetter(), role);
        if (next == u',' && m_rest.startsWith(u' '))
            glyph.width += 0.2;
        return glyph;
    }

    Formula command(const QString& name, Role role) {
        if (name == u"frac") {
            const Formula top = atom(role);
            return fractionOf(top, atom(role), role);
        }
        if (name == u"sqrt")
            return rootOf(atom(role), role);
        if (name == u"paren")
            return inBrackets(atom(role), role);
        if (name == u"quad")
            return {.width = 0.8};
        if (name == u"text" && take(u'{')) {
            Formula words = glyphs(takeWhile([](QChar c) { return c != u'}'; }), false, role);
            take(u'}');
            return words;
        }
        if (const std::optional<Role> colour = roleNamed(name))
            return padded(atom(*colour), 0.03);
        return padded(glyphs(name, false, role), 0.15);
    }

    QStringView m_rest;
};

} // namespace

void Formula::append(const Formula& other, double rise, double size) {
    const QTransform placing = QTransform::fromTranslate(width, -rise).scale(size, size);
    for (const Mark& mark : other.marks)
        marks.append({placing.map(mark.outline), mark.role});
    width += other.width * size;
    ascent = std::max(ascent, rise + other.ascent * size);
    descent = std::max(descent, other.descent * size - rise);
}

Formula typeset(QStringView source) {
    return Parser(source).sequence(Role::Text);
}

} // namespace fanlight::kit
