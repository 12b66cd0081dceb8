#include "app/ui/reading/chapter_text.h"

#include "app/ui/reading/rich_text.h"
#include "app/ui/shell/language.h"

#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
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

Block excerpt(const QString& name) {
    const QString file = resource(u":/code/%1.txt"_s.arg(name));
    return {u"code"_s, highlightedCode(file.section(u'\n', 1)), file.section(u'\n', 0, 0)};
}

} // namespace

ChapterHeading headingOf(int chapter) {
    const QStringList paragraphs = paragraphsOf(chapter);
    return {paragraphs.value(0).mid(2), paragraphs.value(1).simplified()};
}

QList<Block> blocksOf(int chapter) {
    static const QRegularExpression directive(uR"(^\{\{(\w+) ?(.*)\}\}$)"_s);
    QList<Block> blocks;
    qsizetype fold = -1;
    for (const QString& paragraph : paragraphsOf(chapter).mid(2)) {
        const QRegularExpressionMatch match = directive.match(paragraph);
        const QString kind = match.captured(1);
        if (kind == u"end") {
            fold = -1;
            continue;
        }
        if (kind == u"code")
            blocks.append(excerpt(match.captured(2)));
        else if (match.hasMatch())
            blocks.append({kind, match.captured(2)});
        else if (paragraph.startsWith(u"## "))
            blocks.append({u"heading"_s, paragraph.mid(3)});
        else
            blocks.append({u"text"_s, richTextOf(paragraph)});
        blocks.back().fold = fold;
        if (kind == u"fold")
            fold = blocks.size() - 1;
    }
    return blocks;
}

} // namespace fanlight::ui
