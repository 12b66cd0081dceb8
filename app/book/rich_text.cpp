#include "app/book/rich_text.h"

#include "app/book/glossary.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"

#include <QRegularExpression>
#include <QTextList>
#include <QTextTable>

namespace fanlight::book {

using namespace kit;

namespace {

using model::Role;

/// A formula's ASCII is moved this far, into Unicode's private area.
constexpr char16_t hidden = 0xe000;

/// Between its formulas, `text` goes through `words`. Each formula gives its `form`.
QString withMathematics(const QString& text, QString (*words)(QString), QString Formula::*form) {
    static const QRegularExpression lineEnd(u"\\s*\n[ >]*"_s);
    QStringList parts = text.split(QChar(hidden + u'$'));
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i] = i % 2 == 0 ? words(parts[i])
                              : typeset(asTyped(parts[i]).replace(lineEnd, u" "_s)).*form;
    return parts.join(QString());
}

QString escaped(QString words) {
    static const QRegularExpression beforeUnit(uR"((?<=\d) (?=(nm|ms|ns|km|THz)\b))"_s);
    return words.replace(beforeUnit, QChar(QChar::Nbsp)).toHtmlEscaped();
}

/// Markdown names a font for code alone.
bool isCode(const QTextFragment& fragment) {
    return fragment.charFormat().hasProperty(QTextFormat::FontFamilies);
}

/// The address of what a fragment does when it is clicked. Empty when it does nothing.
QString actionOf(const QTextFragment& fragment) {
    static const QRegularExpression ours(u"^(page|set|play|lab|level|lesson):"_s);
    QString link = fragment.charFormat().anchorHref();
    if (link.contains(ours))
        return link;
    const Term* term =
        fragment.charFormat().fontWeight() > QFont::Normal ? findTerm(fragment.text()) : nullptr;
    return term != nullptr ? u"term:"_s + term->name : QString();
}

QString htmlOf(const QTextFragment& fragment) {
    const QTextCharFormat format = fragment.charFormat();
    const QString link = format.anchorHref();
    QString html =
        isCode(fragment)
            ? u"<small style='font-family:Fanlight Mono;white-space:pre-wrap'>%1</small>"_s.arg(
                  asTyped(fragment.text()).toHtmlEscaped())
            : withMathematics(fragment.text(), escaped, &Formula::html);
    if (format.fontItalic())
        html = u"<i>%1</i>"_s.arg(html);
    const auto role = link.startsWith(u"role:") ? roleNamed(link.mid(5)) : std::nullopt;
    if (role || format.fontWeight() > QFont::Normal)
        html = u"<span style='font-weight:600'>%1</span>"_s.arg(
            coloured(html, role.value_or(Role::Incident)));
    const QString action = actionOf(fragment);
    if (action.isEmpty())
        return role ? u"<a href=\"%1\" style='text-decoration:none'>%2</a>"_s.arg(link, html)
                    : html;
    // A coloured term of the glossary has both addresses.
    return u"<a href=\"%1\">%2</a>"_s.arg((role ? action + u';' + link : action).toHtmlEscaped(),
                                          coloured(html, Role::Accent));
}

/// Qt gives a column's alignment only to the cells under its heading.
QString alignmentOf(const QTextTable& table, int column) {
    Qt::Alignment side;
    for (int row = 1; row < table.rows(); ++row)
        if (const QTextTableCell cell = table.cellAt(row, column); cell.column() == column)
            side |= cell.begin().currentBlock().blockFormat().alignment();
    return side & Qt::AlignRight ? u"right"_s : side & Qt::AlignHCenter ? u"center"_s : u"left"_s;
}

} // namespace

QString withMathematicsHidden(QString markdown) {
    static const QRegularExpression escapeOrFormula(
        uR"(\\.|(\$(?!\s)(?:[^$`\n]|\n(?!\s*\n))+(?<![\s\\])\$)(?!\d))"_s);
    for (const QRegularExpressionMatch& match : escapeOrFormula.globalMatch(markdown))
        for (qsizetype i = match.capturedStart(1); i < match.capturedEnd(1); ++i)
            if (markdown[i].unicode() < 128)
                markdown[i].unicode() += hidden;
    return markdown;
}

QString asTyped(QString text) {
    for (QChar& letter : text)
        if (letter.unicode() >= hidden && letter.unicode() < hidden + 128)
            letter.unicode() -= hidden;
    return text;
}

QString plainTextOf(const QTextBlock& block) {
    QString text;
    for (auto part = block.begin(); !part.atEnd(); ++part)
        text += isCode(part.fragment())
                    ? asTyped(part.fragment().text())
                    : withMathematics(
                          part.fragment().text(), [](QString words) { return words; },
                          &Formula::spoken);
    return text.remove(QChar::ObjectReplacementCharacter);
}

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QString RichText::takeLine(const QTextBlock& block) {
    QString line;
    QString words;
    for (auto part = block.begin(); !part.atEnd();) {
        const QTextFragment fragment = part.fragment();
        const QString link = fragment.charFormat().anchorHref();
        if (fragment.charFormat().isImageFormat())
            images.append(fragment.charFormat().toImageFormat());
        else
            line += htmlOf(fragment);
        words += asTyped(fragment.text());
        if (!(++part).atEnd() && !link.isEmpty() &&
            part.fragment().charFormat().anchorHref() == link)
            continue;
        if (const QString action = actionOf(fragment); !action.isEmpty())
            links.append({action, words});
        // Nothing is ever fetched, so an address on the web is shown, for the reader to look up.
        if (link.contains(u"://") && link != fragment.text())
            line += u" (%1)"_s.arg(link.toHtmlEscaped());
        words.clear();
    }
    spoken.append(plainTextOf(block));
    return line;
}

void RichText::addBlocks(const QList<QTextBlock>& blocks) {
    QList<const QTextList*> open;
    const auto tagOf = [](const QTextList* list) {
        return list->format().style() == QTextListFormat::ListDecimal ? u"ol"_s : u"ul"_s;
    };
    for (const QTextBlock& block : blocks) {
        const QTextList* list = block.textList();
        const int depth = list != nullptr ? list->format().indent() : block.blockFormat().indent();
        while (open.size() > depth ||
               (list != nullptr && open.size() == depth && open.back() != list))
            html += u"</%1>"_s.arg(tagOf(open.takeLast()));
        if (list != nullptr && open.size() < depth)
            html += u"<%1>"_s.arg(tagOf(open.emplaceBack(list)));
        const int quoted = block.blockFormat().intProperty(QTextFormat::BlockQuoteLevel);
        const QString line = takeLine(block);
        if (depth == 0 && quoted == 0)
            html += line;
        else
            html += u"<%1 style='margin:0 0 6px %2px'>%3</%1>"_s.arg(
                list != nullptr ? u"li"_s : u"p"_s, QString::number(30 * quoted),
                quoted > 0 ? coloured(line, Role::Muted) : line);
    }
    while (!open.isEmpty())
        html += u"</%1>"_s.arg(tagOf(open.takeLast()));
}

void RichText::addTable(const QTextTable& table) {
    html += u"<table width='100%' cellspacing='0' cellpadding='8' border='1' "
            "style='border-style:solid;border-color:%1'>"_s.arg(ruleColour().name());
    for (int row = 0; row < table.rows(); ++row) {
        html += u"<tr>";
        for (int column = 0; column < table.columns(); ++column) {
            // Qt merges a run of empty cells with the one before them.
            const QTextTableCell cell = table.cellAt(row, column);
            html += u"<%1 align='%2'>%3</%1>"_s.arg(
                row == 0 ? u"th"_s : u"td"_s, alignmentOf(table, column),
                cell.column() == column ? takeLine(cell.begin().currentBlock()) : QString());
        }
    }
    html += u"</table>";
}

QString highlightedCode(const QString& code) {
    static const QRegularExpression keywords(
        uR"(\b(auto|class|const|constexpr|double|float|for|if|inline|int|return|template|vec[234]|void)\b)"_s);
    QStringList lines = code.split(u'\n');
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty())
        lines.removeLast();
    for (QString& line : lines) {
        const qsizetype comment = line.contains(u"//") ? line.indexOf(u"//") : line.size();
        line =
            line.left(comment).toHtmlEscaped().replace(keywords, coloured(u"\\1"_s, Role::Glass)) +
            coloured(line.mid(comment).toHtmlEscaped(), Role::Muted);
    }
    return u"<div style='white-space:pre-wrap'>%1</div>"_s.arg(lines.join(u"<br>"));
}

} // namespace fanlight::book
