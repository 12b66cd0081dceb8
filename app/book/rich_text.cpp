#include "app/book/rich_text.h"

#include "app/kit/painting/colours.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace fanlight::book {

using namespace kit;

namespace {

using chapters::Role;

QString coloured(const QString& html, Role role) {
    return u"<span style='color:%1'>%2</span>"_s.arg(colourOf(role).name(), html);
}

QString withMathematics(const QString& text) {
    static const QRegularExpression letters(u"(?<!\\p{L})(?!sin|cos)(\\p{L}+)"_s);
    static const QRegularExpression subscript(u"_(<i>\\p{L}+</i>|\\d)"_s);
    QStringList parts = text.toHtmlEscaped().split(u'$');
    for (qsizetype i = 1; i < parts.size(); i += 2) {
        parts[i]
            .replace(letters, u"<i>\\1</i>"_s)
            .replace(subscript, u"<sub>\\1</sub>"_s)
            .replace(u' ', QChar::Nbsp);
        parts[i] = u"<span style='font-family:Fanlight Serif;'>%1</span>"_s.arg(parts[i]);
    }
    return parts.join(QString());
}

QString htmlOf(const QTextFragment& fragment) {
    const QTextCharFormat format = fragment.charFormat();
    static const QRegularExpression beforeUnit(uR"((?<=\d) (?=(nm|ms|ns|km|THz)\b))"_s);
    QString html = withMathematics(fragment.text().replace(beforeUnit, QChar(QChar::Nbsp)));
    if (format.fontItalic())
        html = u"<i>%1</i>"_s.arg(html);
    const std::optional<Role> role = roleNamed(format.anchorHref().section(u':', 1));
    if (role || format.fontWeight() > QFont::Normal)
        html = u"<span style='font-weight:600'>%1</span>"_s.arg(
            coloured(html, role.value_or(Role::Incident)));
    return html;
}

} // namespace

QString richTextOf(const QString& markdown) {
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownDialectCommonMark);
    QString html;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString line;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            line += htmlOf(part.fragment());
        html += block.textList() != nullptr ? u"<li style='margin-bottom:6px'>%1</li>"_s.arg(line)
                                            : line;
    }
    return document.begin().textList() != nullptr ? u"<ul>%1</ul>"_s.arg(html) : html;
}

QString highlightedCode(const QString& code) {
    static const QRegularExpression keywords(
        uR"(\b(auto|class|const|constexpr|double|float|for|if|inline|int|return|template|vec[234]|void)\b)"_s);
    static const QRegularExpression indent(u"^ *"_s);
    QStringList lines = code.split(u'\n');
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty())
        lines.removeLast();
    const qsizetype margin = indent.match(code).capturedLength();
    for (QString& line : lines) {
        line = line.mid(margin);
        const qsizetype comment = line.contains(u"//") ? line.indexOf(u"//") : line.size();
        line =
            line.left(comment).toHtmlEscaped().replace(keywords, coloured(u"\\1"_s, Role::Glass)) +
            coloured(line.mid(comment).toHtmlEscaped(), Role::Muted);
    }
    return u"<div style='white-space:pre-wrap'>%1</div>"_s.arg(lines.join(u"<br>"));
}

} // namespace fanlight::book
