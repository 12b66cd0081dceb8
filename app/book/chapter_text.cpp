#include "app/book/chapter_text.h"

#include "app/book/rich_text.h"
#include "app/kit/language.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextTable>

#include <map>

using namespace Qt::StringLiterals;

namespace fanlight::book {

using namespace kit;

namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void parse(const QByteArray& markdown, QTextDocument& document) {
    // Qt has no name for this one of the parser's flags, apart from the rest of GitHub's dialect.
    constexpr auto tables = static_cast<QTextDocument::MarkdownFeature>(0x100);
    document.setUndoRedoEnabled(false);
    document.setMarkdown(
        withMathematicsHidden(
            QString::fromUtf8(markdown).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n')),
        {QTextDocument::MarkdownNoHTML, tables});
}

const QTextDocument& documentOf(int chapter) {
    static std::map<QString, QTextDocument> parsed;
    const QString path =
        localisedResource(u"chapters"_s, u"%1.md"_s.arg(chapter, 2, 10, QChar(u'0')));
    const auto [entry, isNew] = parsed.try_emplace(path);
    if (isNew)
        parse(resource(path), entry->second);
    return entry->second;
}

/// Whether it lies in a list or a quotation.
bool isNested(const QTextBlock& block) {
    return block.textList() != nullptr || block.blockFormat().indent() > 0 ||
           block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel);
}

QRegularExpressionMatch directiveIn(const QTextBlock& block) {
    static const QRegularExpression directive(uR"(^\{\{(\w+) ?(.*)\}\}$)"_s);
    const bool may = block.text().startsWith(u"{{") && !isNested(block) && !isCode(block) &&
                     !block.begin().fragment().charFormat().hasProperty(QTextFormat::FontFamilies);
    return directive.match(may ? plainTextOf(block) : QString());
}

/// Moves `part` past the blocks that `belongs` accepts, and returns them.
QList<QTextBlock> takeRun(QTextFrame::iterator& part, bool (*belongs)(const QTextBlock&)) {
    QList<QTextBlock> run;
    for (; part.currentBlock().isValid() && belongs(part.currentBlock()); ++part)
        run.append(part.currentBlock());
    return run;
}

/// The text, if there is any, and then its images. One that is not ours is shown by its words.
QList<Block> prose(const RichText& text) {
    QList<Block> blocks;
    if (!text.html.isEmpty())
        blocks.append({u"text"_s, text.html, text.spoken.join(u'\n'), text.links});
    for (const QTextImageFormat& image : text.images) {
        const QString path = localisedResource(u"chapters"_s, image.name());
        const QString words = asTyped(image.stringProperty(QTextFormat::ImageAltText));
        blocks.append(QFile::exists(path) ? Block{u"image"_s, u"qrc"_s + path, words}
                                          : Block{u"text"_s, words.toHtmlEscaped(), words});
    }
    return blocks;
}

Block excerpt(const QString& name) {
    const QString file = QString::fromUtf8(resource(u":/code/%1.txt"_s.arg(name))).remove(u'\r');
    QString code = file.mid(file.indexOf(u'\n'));
    const QString margin = QRegularExpression(u"\n *"_s).match(code).captured();
    return {u"code"_s, highlightedCode(code.replace(margin, u"\n"_s).mid(1)),
            file.section(u'\n', 0, 0)};
}

/// Moves `part` past one paragraph, list, quotation, table or piece of code.
QList<Block> takeBlocks(QTextFrame::iterator& part) {
    const QTextBlock block = part.currentBlock();
    RichText text;
    if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
        text.addTable(*table);
    } else if (isNested(block)) {
        text.addBlocks(takeRun(part, isNested));
        return prose(text);
    } else if (isCode(block)) {
        for (const QTextBlock& line :
             takeRun(part, [](const QTextBlock& each) { return isCode(each) && !isNested(each); }))
            text.spoken.append(asTyped(line.text()));
        return {{u"code"_s, highlightedCode(text.spoken.join(u'\n')),
                 block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage)}};
    } else {
        text.addBlocks({block});
    }
    ++part;
    const QRegularExpressionMatch match = directiveIn(block);
    if (match.captured(1) == u"code")
        return {excerpt(match.captured(2))};
    if (match.hasMatch())
        return {{match.captured(1), match.captured(2)}};
    if (block.blockFormat().headingLevel() == 2)
        return {{u"heading"_s, plainTextOf(block)}};
    return prose(text);
}

/// Each block takes the age of the line before it, and that line takes its part's first heading.
void markAges(QList<Block>& blocks) {
    qsizetype line = -1;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        Block& block = blocks[index];
        if (block.kind == u"age") {
            line = index;
            block.age = std::exchange(block.content, {}).toInt();
        } else if (line >= 0) {
            block.age = blocks[line].age;
            block.ageLine = line;
            if (block.kind == u"heading" && index == line + 1)
                blocks[line].content = block.content;
        }
    }
}

QList<Block> blocksAfterSummary(const QTextDocument& document) {
    QList<Block> blocks;
    qsizetype fold = -1;
    QString answered;
    QString question;
    bool holdsStep = false;
    int steps = 0;
    int step = 0;
    qsizetype exampleStart = -1;
    for (auto part = ++ ++document.rootFrame()->begin(); !part.atEnd();) {
        const QList<Block> taken = takeBlocks(part);
        const QString kind = taken.isEmpty() ? QString() : taken.first().kind;
        if (kind == u"example" || (kind == u"end" && exampleStart >= 0)) {
            exampleStart = kind == u"example" ? blocks.size() : -1;
            continue;
        }
        // Before a {{figure}} line, {{answer}} holds back all of that step's paragraphs.
        if (!kind.isEmpty() && (kind != u"text" || !holdsStep)) {
            question = std::exchange(answered, {});
            holdsStep = kind == u"figure";
        }
        for (const Block& block : taken) {
            if (block.kind == u"end") {
                // The text goes on with the step that it had before the fold.
                step = fold >= 0 ? blocks[fold].step : step;
                fold = -1;
            } else if (block.kind == u"answer") {
                answered = block.content;
            } else {
                blocks.append(block);
                blocks.back().fold =
                    block.kind == u"fold" ? std::exchange(fold, blocks.size() - 1) : fold;
                blocks.back().answers = question;
                if (block.kind == u"figure")
                    step = steps++;
                blocks.back().step = step;
                blocks.back().isInExample = exampleStart >= 0;
                blocks.back().opensExample = exampleStart == blocks.size() - 1;
            }
        }
    }
    markAges(blocks);
    return blocks;
}

} // namespace

ChapterHeading headingOf(int chapter) {
    const QTextBlock title = documentOf(chapter).begin();
    return {plainTextOf(title), plainTextOf(title.next())};
}

QList<Directive> directivesIn(int chapter, const QString& kind) {
    QList<Directive> found;
    int age = 0;
    for (QTextBlock block = documentOf(chapter).begin(); block.isValid(); block = block.next()) {
        const QRegularExpressionMatch match = directiveIn(block);
        if (match.captured(1) == u"age")
            age = match.captured(2).toInt();
        if (match.captured(1) == kind)
            found.append({match.captured(2), age});
    }
    return found;
}

QStringList idsIn(int chapter, const QString& kind) {
    QStringList ids;
    for (const Directive& directive : directivesIn(chapter, kind))
        ids.append(directive.rest);
    return ids;
}

QList<Block> blocksOf(int chapter) {
    return blocksAfterSummary(documentOf(chapter));
}

QList<Block> blocksIn(const QByteArray& markdown) {
    QTextDocument document;
    parse(markdown, document);
    return blocksAfterSummary(document);
}

} // namespace fanlight::book
