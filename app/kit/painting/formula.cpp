#include "app/kit/painting/formula.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTransform>

namespace fanlight::kit {
namespace {

using model::Role;

constexpr double ruleThickness = 0.05;
constexpr double axisHeight = 0.26;
constexpr double scriptSize = 0.7;

Formula glyphs(const QString& text, bool italic, Role role) {
    constexpr int size = 100;
    loadFonts();
    QFont font(u"Fanlight Serif"_s);
    font.setPixelSize(size);
    font.setItalic(italic);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    const double slant = italic ? 0.035 : 0;
    return {.marks = {{QTransform::fromScale(1.0 / size, 1.0 / size).map(outline), role}},
            .width = QFontMetricsF(font).horizontalAdvance(text) / size + slant,
            .html = (italic ? u"<i>%1</i>"_s : u"%1"_s).arg(text.toHtmlEscaped()),
            .spoken = text};
}

/// A space of this many ems. In a line of text it is one space, at which the line cannot break.
Formula gap(double width) {
    return {.width = width, .html = QChar(QChar::Nbsp), .spoken = u" "_s};
}

Formula joined(std::initializer_list<Formula> parts) {
    Formula result;
    for (const Formula& part : parts)
        result.append(part);
    return result;
}

/// On one line, more than a single symbol or number needs brackets to hold it together.
Formula grouped(const Formula& inner) {
    static const QRegularExpression single(uR"(^(\p{L}\d*|[\d.,]+°?)$)"_s);
    const QString pattern = single.match(inner.spoken).hasMatch() ? u"%1"_s : u"(%1)"_s;
    return {.html = pattern.arg(inner.html), .spoken = pattern.arg(inner.spoken)};
}

/// The outlines of `drawn`, with the text of `written`.
Formula writtenAs(Formula drawn, const Formula& written) {
    drawn.html = written.html;
    drawn.spoken = written.spoken;
    return drawn;
}

Formula sign(const QString& text) {
    return {.html = text, .spoken = text};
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
    return writtenAs(joined({{.width = 0.06}, result, {.width = 0.06}}),
                     joined({grouped(top), sign(u"/"_s), grouped(bottom)}));
}

Formula rootOf(const Formula& inner, Role role) {
    const double top = -inner.ascent - 0.1;
    QPainterPath radical({0.03, -0.3});
    for (const QPointF point : {QPointF(0.15, -0.38), QPointF(0.33, inner.descent),
                                QPointF(0.6, top), QPointF(0.72 + inner.width, top)})
        radical.lineTo(point);
    QPainterPathStroker stroker;
    stroker.setWidth(ruleThickness);
    Formula result{{{stroker.createStroke(radical), role}}, 0.66, inner.ascent + 0.16};
    result.append(inner);
    result.width += 0.1;
    return writtenAs(result, joined({sign(u"√"_s), grouped(inner)}));
}

Formula inBrackets(const Formula& inner, Role role) {
    const auto bracket = [&](double tip, double bulge) {
        const double middle = (inner.descent - inner.ascent) / 2;
        QPainterPath crescent({tip, -inner.ascent});
        crescent.quadTo({tip + bulge, middle}, {tip, inner.descent});
        crescent.quadTo({tip + bulge * 0.7, middle}, {tip, -inner.ascent});
        return Formula{{{crescent, role}}, 0.46};
    };
    return joined({bracket(0.42, -0.62), sign(u"("_s), inner, sign(u")"_s), bracket(0.04, 0.62)});
}

Formula scriptOf(const Formula& inner, bool raised) {
    const QString said = grouped(inner).spoken;
    const QString mark = raised ? u"^"_s : said.front().isLetter() ? u" "_s : QString();
    // Rich text has one level of scripts, so a script's own scripts are written out.
    QString html =
        (raised ? u"<sup>%1</sup>"_s : u"<sub>%1</sub>"_s)
            .arg(inner.html.contains(u"<su") ? inner.spoken.toHtmlEscaped() : inner.html);
    // The font's own figures for these sit better than Qt's, which are set very high.
    html.replace(u"<sup>2</sup>"_s, u"²"_s).replace(u"<sup>3</sup>"_s, u"³"_s);
    return writtenAs(inner, {.html = html, .spoken = mark + said});
}

class Parser {
public:
    explicit Parser(QStringView source) : m_rest(source) {}

    /// Up to the end, or to the closing brace if one was opened.
    Formula sequence(Role role, bool braced = false) {
        Formula line;
        while (!m_rest.isEmpty() && !(braced && take(u'}'))) {
            if (m_rest.front() == u'=' && !line.firstEquals)
                line.firstEquals = line.width;
            line.append(take(u' ') ? gap(0) : withScripts(atom(role), role));
        }
        return line;
    }

private:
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
            base.append(scriptOf(atom(role), raised), raised ? rise : -0.2, scriptSize);
            end = std::max(end, base.width + 0.04);
        }
        base.width = end;
        return base;
    }

    Formula atom(Role role) {
        if (m_rest.isEmpty())
            return {};
        if (take(u'{'))
            return sequence(role, true);
        if (take(u'\\'))
            return command(takeWhile([](QChar c) { return c.unicode() < 128 && c.isLetter(); }),
                           role);
        const QChar next = std::exchange(m_rest, m_rest.mid(1)).front();
        if (u"=≈+-×"_s.contains(next)) {
            const Formula space = gap(next == u'=' || next == u'≈' ? 0.28 : 0.2);
            // As in TeX, a line of text may break after an operator.
            return joined({space, glyphs(next == u'-' ? QChar(u'−') : next, false, role),
                           writtenAs(space, sign(u" "_s))});
        }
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
            return gap(0.8);
        if (name == u"text" && take(u'{')) {
            Formula words = glyphs(takeWhile([](QChar c) { return c != u'}'; }), false, role);
            take(u'}');
            return words;
        }
        if (const std::optional<Role> colour = roleNamed(name)) {
            Formula term = joined({{.width = 0.03}, atom(*colour), {.width = 0.03}});
            term.html = coloured(term.html, *colour);
            return term;
        }
        return joined({gap(0.15), withScripts(glyphs(name, false, role), role), gap(0.15)});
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
    html += other.html;
    spoken += other.spoken;
}

Formula typeset(QStringView source) {
    static const QRegularExpression spare(u"^[ \u00a0]+|[ \u00a0]+$|(?<=[ \u00a0(])[ \u00a0]+"_s);
    Formula formula = Parser(source).sequence(Role::Text);
    formula.html.remove(spare);
    formula.spoken.remove(spare);
    return formula;
}

QString coloured(const QString& html, Role role) {
    return u"<span style='color:%1'>%2</span>"_s.arg(colourOf(role).name(), html);
}

} // namespace fanlight::kit
