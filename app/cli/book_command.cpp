#include "app/book/chapter_text.h"
#include "app/book/plain_pages.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/kit/export/formats.h"
#include "app/kit/language.h"
#include "model/figure/catalogue.h"
#include "model/files/storage.h"

#include <QBuffer>
#include <QDir>

namespace fanlight::cli {

void bookCommand(QCommandLineParser& parser) {
    parser.addOption(
        {u"out"_s, u"The folder to write the pages and their pictures into."_s, u"FOLDER"_s});
    parser.addOption({u"list"_s, u"Lists the chapters of both books, in reading order."_s});
    parseArguments(parser, 1);
    if (parser.isSet(u"list"_s)) {
        Application::addGraphics(false);
        kit::loadTranslation();
        QJsonArray all;
        for (const int chapter : model::allChapters())
            all.append(QJsonObject{{u"page"_s, QString::number(chapter)},
                                   {u"book"_s, model::bookTitle(model::bookOf(chapter))},
                                   {u"title"_s, book::headingOf(chapter).title}});
        return printJson(all);
    }
    const QDir folder(requiredOption(parser, u"out"_s));
    Application::addGraphics(true);
    kit::loadTranslation();
    folder.mkpath(u"."_s);

    files::writeFile(folder.filePath(u"index.html"_s), book::plainContents().toUtf8());
    files::writeFile(folder.filePath(u"glossary.html"_s), book::plainGlossary().toUtf8());
    for (int chapter = 1; chapter <= model::chapterCount; ++chapter)
        files::writeFile(folder.filePath(u"%1.html"_s.arg(chapter)),
                         book::plainChapter(chapter).toUtf8());
    for (const model::Figure& figure : model::figures()) {
        const kit::Still still{{model::FigureSetting{&figure, model::Values(figure.parameters)}}};
        QBuffer picture;
        if (!renderImage(still, kit::usualStillSize).save(&picture, "JPEG", 88))
            throw InputError(u"%1: no image could be made"_s.arg(figure.id));
        files::writeFile(folder.filePath(figure.id + u".jpg"_s), picture.data());
    }
}

} // namespace fanlight::cli
