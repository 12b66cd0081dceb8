#include "app/book/chapter_text.h"

#include "app/book/rich_text.h"
#include "app/kit/language.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace fanlight::book {

using namespace kit;

namespace {

QString resource(const QString& path) {
    QFile file(path);
    return QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll()
                                                                              : QByteArray());
}

/// The first is the title, and the second the summary.
QStringList paragraphsOf(int chapter) {
    return resource(localisedResource(u"chapters"_s, u"%1.md"_s.arg(chapter, 2, 10, QChar(u'0'))))
        .trimmed()
        .split(u"\n\n"_s);
}

QRegularExpressionMatch directiveIn(const QString& paragraph) {
    static const QRegularExpression directive(uR"(^\{\{(\w+) ?(.*)\}\}$)"_s);
    return directive.match(paragraph);
}

Block prose(const QString& markdown) {
    const QString html = richTextOf(markdown);
    return {u"text"_s, html, QTextDocumentFragment::fromHtml(html).toPlainText()};
}

Block excerpt(const QString& name) {
    const QString file = resource(u":/code/%1.txt"_s.arg(name));
    return {u"code"_s, highlightedCode(file.section(u'\n', 1)), file.section(u'\n', 0, 0)};
}

} // namespace

ChapterHeading headingOf(int chapter) {
    const QStringList paragraphs = paragraphsOf(chapter);
    return {paragraphs.value(0).mid(2), paragraphs.value(1).simplified()};
}

QStringList idsIn(int chapter, const QString& kind) {
    QStringList ids;
    for (const QString& paragraph : paragraphsOf(chapter))
        if (const QRegularExpressionMatch match = directiveIn(paragraph); match.captured(1) == kind)
            ids.append(match.captured(2));
    return ids;
}

QList<Block> blocksOf(int chapter) {
    QList<Block> blocks;
    qsizetype fold = -1;
    QString answered;
    for (const QString& paragraph : paragraphsOf(chapter).mid(2)) {
        const QRegularExpressionMatch match = directiveIn(paragraph);
        const QString kind = match.captured(1);
        if (kind == u"end") {
            fold = -1;
            continue;
        }
        if (kind == u"answer") {
            answered = match.captured(2);
            continue;
        }
        if (kind == u"code")
            blocks.append(excerpt(match.captured(2)));
        else if (match.hasMatch())
            blocks.append({kind, match.captured(2)});
        else if (paragraph.startsWith(u"## "))
            blocks.append({u"heading"_s, paragraph.mid(3)});
        else
            blocks.append(prose(paragraph));
        blocks.back().fold = fold;
        blocks.back().answers = std::exchange(answered, {});
        if (kind == u"fold")
            fold = blocks.size() - 1;
    }
    return blocks;
}

} // namespace fanlight::book
