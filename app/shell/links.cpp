#include "app/shell/links.h"

#include "app/shell/shell.h"

#include <QJsonDocument>

namespace fanlight::shell {

using model::Link;

namespace {

Link linkToFile(const QByteArray& json) {
    return {.file = QJsonDocument::fromJson(json).toJson(QJsonDocument::Compact)};
}

} // namespace

Link linkTo(const kit::Subject& subject) {
    if (const auto* setting = std::get_if<model::FigureSetting>(&subject.content))
        return {.figure = *setting};
    return linkToFile(scene::writeScene(std::get<scene::Document>(subject.content)));
}

Link linkToPage(Shell& shell) {
    const QString page = shell.navigation()->page();
    return {.page = page, .level = page == u"puzzles" ? shell.puzzles()->levelShown() : 0};
}

Link linkToContents(Shell& shell) {
    Link link = linkToPage(shell);
    if (link.page == u"lab")
        return linkTo(shell.lab()->bench()->subject());
    if (const classroom::Assignment* work = shell.lessons()->assignment();
        link.page == u"lessons" && work->isActive())
        return linkToFile(classroom::writeLesson(work->lesson()));
    if (link.page == u"lessons" && shell.lessons()->count() > 0)
        return linkToFile(classroom::writeLesson(shell.lessons()->lesson()));
    if (link.page == u"puzzles" && link.level == 0)
        if (const auto level = shell.puzzles()->openLevel())
            return linkToFile(puzzle::writeLevel(*level));
    return link;
}

} // namespace fanlight::shell
