#include "app/book/plain_pages.h"

#include "app/book/ages.h"
#include "app/book/chapter_text.h"
#include "app/book/glossary.h"
#include "app/book/link_action.h"
#include "app/book/live_numbers.h"
#include "app/book/question_model.h"
#include "app/book/step.h"
#include "app/kit/export/still.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/formula.h"
#include "model/files/storage.h"
#include "model/links/link.h"
#include "model/questions/exercise.h"

#include <QMimeDatabase>
#include <QRegularExpression>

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

QString liveAddress(const model::Link& link) {
    return u"../index.html"_s + writeFragment(link);
}

QString plainPage(const QString& title, const QString& links, const QString& body) {
    using model::Role;
    const QString style =
        u"body{max-width:42rem;margin:auto;padding:1rem;font:1.25rem/1.5 Georgia,serif;"
        "background:%1;color:%2}a{color:%3}nav{display:flex;flex-wrap:wrap;gap:0 1.5rem}"
        "img{max-width:100%;height:auto}figure{margin:2rem 0}summary{cursor:pointer}"
        "aside,details{margin:1rem 0;padding-inline:1rem;border-inline-start:2px solid %4}"
        "code{font-size:.9rem;overflow-wrap:anywhere}"_s.arg(
            kit::colourOf(Role::Paper).name(), kit::colourOf(Role::Text).name(),
            kit::colourOf(Role::Accent).name(), kit::ruleColour().name());
    const QLocale locale = model::textLocale();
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

model::FigureOutput usualOutput(const model::Figure& figure) {
    return figure.show(model::Values(figure.parameters));
}

QString plainFigure(const model::Figure& figure) {
    const model::FigureOutput output = usualOutput(figure);
    QString readings;
    for (const model::Readout& readout : output.readouts)
        if (!readout.label.isEmpty())
            readings += textElement(u"li"_s, tr("%1: %2").arg(readout.label, readout.shown));
    const QString image =
        uR"(<img src="%1.jpg" alt="%2" width="%3" height="%4" loading="lazy">)"_s.arg(
            figure.id, figure.title.toHtmlEscaped(), QString::number(kit::usualStillSize.width()),
            QString::number(kit::usualStillSize.height()));
    const QString live = liveAddress({.figure = {{&figure, model::Values(figure.parameters)}}});
    return element(u"figure"_s,
                   image + element(u"figcaption"_s, textElement(u"p"_s, output.description) +
                                                        element(u"ul"_s, readings) +
                                                        anchor(live, tr("Try this figure live"))));
}

QString plainEquation(const model::FigureSetting& setting) {
    QString html;
    for (const QString& line : setting.figure->show(setting.values).equation) {
        const kit::Formula formula = kit::typeset(line);
        html += element(u"p role=\"math\" aria-label=\"%1\""_s.arg(formula.spoken.toHtmlEscaped()),
                        formula.html);
    }
    return html;
}

/// Something that is asked, with its answer folded away.
QString withFoldedAnswer(const QString& asked, const QString& answer) {
    return element(u"aside"_s,
                   asked + element(u"details"_s, textElement(u"summary"_s, tr("The answer")) +
                                                     textElement(u"p"_s, answer)));
}

QString plainQuestion(const model::Prediction& question) {
    const QuestionModel model(question, std::nullopt, nullptr);
    QString options;
    for (const QString& option : model.options())
        options += textElement(u"li"_s, option);
    return withFoldedAnswer(textElement(u"p"_s, tr("Predict: %1").arg(question.prompt)) +
                                (options.isEmpty() ? QString() : element(u"ul"_s, options)),
                            model.solution());
}

QString plainExercise(const model::Exercise& exercise) {
    optics::Random random(1);
    const model::Problem problem = exercise.pose(random);
    QString asked = textElement(u"p"_s, problem.prompt);
    if (problem.graph)
        asked += textElement(u"p"_s, problem.describeGraph());
    QString options;
    for (const QString& option : problem.question().options)
        options += textElement(u"li"_s, option);
    return withFoldedAnswer(asked + (options.isEmpty() ? QString() : element(u"ul"_s, options)),
                            problem.working.join(u' '));
}

QString anchorNameOf(const QString& term) {
    return QString(term).replace(u' ', u'-');
}

/// Where a link of the live text leads from a plain page. Empty when it leads nowhere.
QString plainAddress(const QString& link, model::FigureSetting setting) {
    const auto [kind, rest] = LinkAction(link);
    if (kind == u"page")
        return rest.toInt() > 0 ? rest + u".html"_s : liveAddress({.page = rest});
    if (kind == u"term")
        return u"glossary.html#"_s + anchorNameOf(rest);
    if (kind == u"lab")
        return liveAddress({.page = kind});
    if (kind == u"lesson")
        return liveAddress({.page = u"lessons"_s});
    if (kind == u"level")
        return liveAddress({.page = u"puzzles"_s, .level = rest.toInt()});
    applySettings(rest.split(u','), setting.values);
    return kind == u"set" || kind == u"play" ? liveAddress({.figure = setting}) : QString();
}

QString plainText(const Block& block, const model::FigureSetting& setting) {
    static const QRegularExpression startsWithBlock(u"^<(p|ul|ol|table)\\b"_s);
    static const QRegularExpression link(u" href=\"([^\"]*)\""_s);
    static const QRegularExpression dragMarks(u"‹\u202f|\u202f›"_s);
    QString html = QString(block.content).remove(dragMarks);
    for (const QRegularExpressionMatch& match : link.globalMatch(QString(html))) {
        const QString address = plainAddress(match.captured(1), setting).toHtmlEscaped();
        html.replace(match.captured(),
                     address.isEmpty() ? QString() : u" href=\"%1\""_s.arg(address));
    }
    return html.contains(startsWithBlock) ? html : element(u"p"_s, html);
}

QString plainStep(const QList<Step>& steps, int index) {
    const Step& step = steps[index];
    const bool isNew = index == 0 || steps[index - 1].start.figure != step.start.figure;
    return (isNew ? plainFigure(*step.start.figure) : QString()) +
           (step.parts.contains(u"equation") ? plainEquation(step.start) : QString());
}

QString plainImage(const Block& block) {
    const QString path = block.content.mid(block.content.indexOf(u':'));
    return uR"(<img src="data:%1;base64,%2" alt="%3">)"_s.arg(
        QMimeDatabase().mimeTypeForFile(path).name(),
        QString::fromLatin1(files::readFile(path).toBase64()), block.caption.toHtmlEscaped());
}

QString plainBlock(const Block& block, const QList<Step>& steps) {
    if (block.kind == u"heading")
        return textElement(u"h2"_s, block.content);
    if (block.kind == u"fold")
        return textElement(u"summary"_s, block.content);
    if (block.kind == u"age")
        return element(u"p"_s, textElement(u"small"_s, describeAge(block.age)));
    if (block.opensExample)
        return textElement(u"h3"_s, tr("Worked example")) +
               plainText(block, steps.at(block.step).start);
    if (block.kind == u"figure")
        return plainStep(steps, block.step);
    if (block.kind == u"exercise")
        return plainExercise(*model::findExercise(block.content));
    if (block.kind == u"skill")
        return element(u"p"_s, anchor(liveAddress({.page = u"practice"_s}),
                                      model::findSkill(block.content)->name()));
    if (block.kind == u"question")
        return plainQuestion(*model::findPrediction(block.content));
    if (block.kind == u"code")
        return textElement(u"p"_s, block.caption) + element(u"code"_s, block.content);
    return block.kind == u"image" ? plainImage(block)
                                  : plainText(block, steps.at(block.step).start);
}

} // namespace

QString plainContents() {
    QString body;
    for (const int book : model::books) {
        QString items;
        for (const int chapter : model::chaptersOf(book)) {
            const ChapterHeading heading = headingOf(chapter);
            items += element(u"li"_s, anchor(u"%1.html"_s.arg(chapter), heading.title) +
                                          textElement(u"p"_s, heading.summary));
        }
        body += textElement(u"h2"_s, model::bookTitle(book)) + element(u"ol"_s, items);
    }
    return plainPage(tr("The chapters"),
                     anchor(u"../index.html"_s, tr("Open Fanlight")) +
                         anchor(u"glossary.html"_s, tr("Glossary")),
                     body);
}

QString plainGlossary() {
    QString entries;
    for (const Term& term : glossary())
        entries +=
            textElement(u"dt id=\"%1\""_s.arg(anchorNameOf(term.name).toHtmlEscaped()), term.name) +
            textElement(u"dd"_s, term.meaning);
    return plainPage(tr("Glossary"), anchor(u"index.html"_s, tr("All chapters")),
                     element(u"dl"_s, entries));
}

QString plainChapter(int chapter) {
    const ChapterHeading heading = headingOf(chapter);
    QString body = element(u"p"_s, textElement(u"em"_s, heading.summary));
    const QList<Step> steps = stepsOf(chapter);
    const QList<Block> blocks = withStartingNumbers(blocksOf(chapter), steps);
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        QString html = plainBlock(blocks[i], steps);
        const qsizetype opening = i;
        while (i + 1 < blocks.size() && blocks[i + 1].fold == opening)
            html += plainBlock(blocks[++i], steps);
        // The site shows this page while the program downloads, and then needs the reader's place.
        const Block& block = blocks[opening];
        const bool isFold = block.kind == u"fold";
        const QString marks = (block.answers.isEmpty() ? QString() : u" data-answer"_s) +
                              (isFold || block.kind == u"age" ? u" data-fold"_s : QString());
        body += element(u"div data-block=\"%1\"%2"_s.arg(opening).arg(marks),
                        isFold ? element(u"details"_s, html) : html);
    }
    if (const int next = model::pageAfter(chapter).toInt(); next > 0)
        body += element(u"p"_s,
                        anchor(u"%1.html"_s.arg(next), tr("Next: %1").arg(headingOf(next).title)));
    return plainPage(
        heading.title,
        anchor(u"index.html"_s, tr("All chapters")) +
            anchor(liveAddress({.page = QString::number(chapter)}), tr("This chapter, live")),
        body);
}

} // namespace fanlight::book
