#include "app/book/plain_pages.h"

#include "app/book/chapter_text.h"
#include "app/book/question_model.h"
#include "app/files/link.h"
#include "app/files/storage.h"
#include "app/kit/export/still.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"
#include "chapters/catalogue.h"

#include <QMimeDatabase>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace fanlight::book {

FANLIGHT_DECLARE_TR(fanlight::book);

namespace {

QString element(const QString& tag, const QString& html) {
    return u"<%1>%2</%3>\n"_s.arg(tag, html, tag.section(u' ', 0, 0));
}

QString textElement(const QString& tag, const QString& text) {
    return element(tag, text.toHtmlEscaped());
}

QString anchor(const QString& address, const QString& text) {
    return textElement(u"a href=\"%1\""_s.arg(address.toHtmlEscaped()), text);
}

QString liveAddress(const files::Link& link) {
    return u"../index.html"_s + fragmentOf(link);
}

QString plainPage(const QString& title, const QString& links, const QString& body) {
    using chapters::Role;
    const QString style =
        u"body{max-width:42rem;margin:auto;padding:1rem;font:1.25rem/1.5 Georgia,serif;"
        "background:%1;color:%2}a{color:%3}nav{display:flex;flex-wrap:wrap;gap:0 1.5rem}"
        "img{max-width:100%;height:auto}figure{margin:2rem 0}summary{cursor:pointer}"
        "aside,details{margin:1rem 0;padding-inline:1rem;border-inline-start:2px solid %4}"
        "code{font-size:.9rem;overflow-wrap:anywhere}"_s.arg(
            kit::colourOf(Role::Paper).name(), kit::colourOf(Role::Text).name(),
            kit::colourOf(Role::Accent).name(), kit::ruleColour().name());
    const QLocale locale = chapters::textLocale();
    return u"<!doctype html>\n"_s +
           element(
               u"html lang=\"%1\" dir=\"auto\""_s.arg(locale.bcp47Name()),
               element(u"head"_s, uR"(<meta charset="utf-8"><link rel="icon" href="../icon.svg">)"
                                  uR"(<meta name="viewport" content="width=device-width">)"_s +
                                      textElement(u"title"_s, tr("%1 – Fanlight").arg(title)) +
                                      element(u"style"_s, style)) +
                   element(u"body"_s, element(u"nav"_s, links) +
                                          element(u"main"_s, textElement(u"h1"_s, title) + body)));
}

chapters::Showing usualShowing(const chapters::Figure& figure) {
    return figure.show(chapters::Values(figure.parameters));
}

QString plainFigure(const chapters::Figure& figure) {
    const chapters::Showing showing = usualShowing(figure);
    QString readings;
    for (const chapters::Readout& readout : showing.readouts)
        if (!readout.label.isEmpty())
            readings += textElement(u"li"_s, tr("%1: %2").arg(readout.label, readout.shown));
    const QString image =
        uR"(<img src="%1.jpg" alt="%2" width="%3" height="%4" loading="lazy">)"_s.arg(
            figure.id, figure.title.toHtmlEscaped(), QString::number(kit::usualStillSize.width()),
            QString::number(kit::usualStillSize.height()));
    const QString live = liveAddress({.figure = {{&figure, chapters::Values(figure.parameters)}}});
    return element(u"figure"_s,
                   image + element(u"figcaption"_s, textElement(u"p"_s, showing.description) +
                                                        element(u"ul"_s, readings) +
                                                        anchor(live, tr("Try this figure live"))));
}

QString plainEquation(const chapters::Figure& figure) {
    QString html;
    for (const QString& line : usualShowing(figure).equation) {
        const kit::Formula formula = kit::typeset(line);
        html += element(u"p role=\"math\" aria-label=\"%1\""_s.arg(formula.spoken.toHtmlEscaped()),
                        formula.html);
    }
    return html;
}

QString plainQuestion(const chapters::Question& question) {
    const QuestionModel model(question, std::nullopt, nullptr);
    QString options;
    for (const QString& option : model.options())
        options += textElement(u"li"_s, option);
    return element(u"aside"_s,
                   textElement(u"p"_s, tr("Predict: %1").arg(question.prompt)) +
                       (options.isEmpty() ? QString() : element(u"ul"_s, options)) +
                       element(u"details"_s, textElement(u"summary"_s, tr("The answer")) +
                                                 textElement(u"p"_s, model.solution())));
}

QString plainText(const Block& block) {
    static const QRegularExpression startsWithBlock(u"^<(p|ul|ol|table)\\b"_s);
    QString html = block.content;
    for (const QString& page : block.pages)
        html.replace(u"href=\"%1\""_s.arg(page),
                     u"href=\"%1\""_s.arg(page.toInt() > 0 ? page + u".html"_s
                                                           : liveAddress({.page = page})));
    return html.contains(startsWithBlock) ? html : element(u"p"_s, html);
}

QString plainImage(const Block& block) {
    const QString path = block.content.mid(block.content.indexOf(u':'));
    return uR"(<img src="data:%1;base64,%2" alt="%3">)"_s.arg(
        QMimeDatabase().mimeTypeForFile(path).name(),
        QString::fromLatin1(files::readFile(path).toBase64()), block.caption.toHtmlEscaped());
}

QString plainBlock(const Block& block) {
    if (block.kind == u"heading")
        return textElement(u"h2"_s, block.content);
    if (block.kind == u"fold")
        return textElement(u"summary"_s, block.content);
    if (block.kind == u"figure")
        return plainFigure(*chapters::findFigure(block.content));
    if (block.kind == u"equation")
        return plainEquation(*chapters::findFigure(block.content));
    if (block.kind == u"question")
        return plainQuestion(*chapters::findQuestion(block.content));
    if (block.kind == u"code")
        return textElement(u"p"_s, block.caption) + element(u"code"_s, block.content);
    return block.kind == u"image" ? plainImage(block) : plainText(block);
}

} // namespace

QString plainContents() {
    QString items;
    for (int chapter = 1; chapter <= chapterCount; ++chapter) {
        const ChapterHeading heading = headingOf(chapter);
        items += element(u"li"_s, anchor(u"%1.html"_s.arg(chapter), heading.title) +
                                      textElement(u"p"_s, heading.summary));
    }
    return plainPage(tr("The chapters"), anchor(u"../index.html"_s, tr("Open Fanlight")),
                     element(u"ol"_s, items));
}

QString plainChapter(int chapter) {
    const ChapterHeading heading = headingOf(chapter);
    QString body = element(u"p"_s, textElement(u"em"_s, heading.summary));
    const QList<Block> blocks = blocksOf(chapter);
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        QString html = plainBlock(blocks[i]);
        const qsizetype opening = i;
        while (i + 1 < blocks.size() && blocks[i + 1].fold == opening)
            html += plainBlock(blocks[++i]);
        body += blocks[opening].kind == u"fold" ? element(u"details"_s, html) : html;
    }
    if (chapter < chapterCount)
        body += element(u"p"_s, anchor(u"%1.html"_s.arg(chapter + 1),
                                       tr("Next: %1").arg(headingOf(chapter + 1).title)));
    return plainPage(
        heading.title,
        anchor(u"index.html"_s, tr("All chapters")) +
            anchor(liveAddress({.page = QString::number(chapter)}), tr("This chapter, live")),
        body);
}

} // namespace fanlight::book
