#include "app/shell/opener.h"

#include "app/duel/formats/replay_file.h"
#include "app/net/address.h"
#include "app/platform/file_dialog.h"
#include "app/shell/shell.h"
#include "model/figure/apparatus.h"
#include "model/files/storage.h"
#include "model/import/any_scene.h"
#include "model/import/zemax_file.h"
#include "model/links/link.h"

#include <QFileInfo>

namespace fanlight::shell {

using platform::FileOrigin;

void Opener::openOrThrow(const QString& pathOrLink) {
    if (model::isLink(pathOrLink))
        return openLink(pathOrLink);
    if (const QByteArray bytes = classroom::readFileOrZip(pathOrLink);
        !openForMarkBook(bytes, pathOrLink))
        openContents(bytes, pathOrLink, {});
}

void Opener::openLink(const QString& text) {
    QStringList warnings;
    const model::Link link = model::readLink(text, warnings);
    if (link.embed) {
        m_shell.embed()->show(link, warnings);
    } else if (!link.file.isEmpty()) {
        return openContents(link.file, {}, warnings);
    } else if (link.figure) {
        turnTo(QString::number(link.figure->figure->chapter));
        m_shell.book()->showFigure(*link.figure);
    } else if (!Navigation::pages().contains(link.page)) {
        throw files::InputError(tr("This link names a page, “%1”, that is not in this Fanlight. It "
                                   "may have been cut off.")
                                    .arg(link.page));
    } else {
        if (link.page == u"puzzles")
            m_shell.puzzles()->follow(link.level);
        if (const QUrl site =
                net::parseAddress(text.trimmed().startsWith(u"http") ? text : QString());
            link.room.isEmpty())
            turnTo(link.page);
        else
            enterRoom(link.page == u"arena", site, link.room);
    }
    if (!warnings.isEmpty())
        m_shell.services()->notices()->showWarnings(warnings);
}

void Opener::enterRoom(bool isDuel, const QUrl& site, const QString& code) {
    // Until a pupil is in their class, the teacher's editor is no place for them.
    turnTo(isDuel                                       ? u"arena"_s
           : m_shell.lessons()->livePupil()->isActive() ? u"lessons"_s
                                                        : u"home"_s);
    if (isDuel)
        m_shell.duels()->lobby()->invite(site, code);
    else
        m_shell.lessons()->livePupil()->ask(code, site);
}

void Opener::leaveSlides() {
    m_shell.presenter()->stop();
    m_shell.embed()->close();
}

void Opener::turnTo(const QString& page) {
    leaveSlides();
    m_shell.navigation()->setPage(page);
}

void Opener::openContents(const QByteArray& bytes, const QString& path, QStringList warnings) {
    const QFileInfo file(path);
    const QString name = path.isEmpty() ? model::linkName() : file.fileName();
    if (scene::Backdrop::isPicture(bytes)) {
        turnTo(u"lab"_s);
        return m_shell.lab()->bench()->addPicture(bytes, name);
    }
    const FileOrigin origin =
        path.isEmpty() ? FileOrigin() : FileOrigin::of(file.absoluteFilePath(), bytes);
    const bool isJson = !scene::isZemax(bytes) && !classroom::isZip(bytes);
    const auto root = files::JsonNode::parse(isJson ? bytes : "{}", name);
    if (root.hasFormat("fanlight-lesson")) {
        const classroom::Lesson lesson = classroom::readLesson(root, warnings);
        turnTo(u"lessons"_s);
        m_shell.lessons()->show(lesson, origin, warnings);
    } else if (root.hasFormat("fanlight-hand-in") || classroom::isZip(bytes)) {
        leaveSlides();
        return m_shell.lessons()->marking()->add(bytes, name);
    } else if (root.hasFormat("fanlight-level")) {
        const puzzle::LevelFile level = puzzle::readLevel(root, warnings);
        if (const auto flaw = puzzle::flawInProof(level.level); flaw && !level.draft)
            root["solution"].refuse(puzzle::wordsFor(*flaw));
        turnTo(u"puzzles"_s);
        m_shell.puzzles()->show(level, origin, warnings);
    } else if (root.hasFormat("fanlight-replay")) {
        const duel::Recording recording = duel::readReplay(root, warnings);
        if (const QString divergence =
                duel::divergenceOf(duel::RecordedMatch(recording), recording);
            !divergence.isEmpty())
            root.refuse(divergence);
        turnTo(u"arena"_s);
        m_shell.duels()->watch(recording);
        if (!warnings.isEmpty())
            m_shell.services()->notices()->showWarnings(warnings);
        // Replays have a list of their own, and stay out of the recent files.
        return;
    } else {
        scene::LoadedScene loaded = scene::parseScene(bytes, name);
        if (loaded.imported && loaded.document.title.isEmpty())
            loaded.document.title = file.completeBaseName();
        turnTo(u"lab"_s);
        m_shell.lab()->show(loaded.document, loaded.imported ? FileOrigin() : origin,
                            warnings + loaded.warnings);
    }
    if (!path.isEmpty())
        m_shell.services()->recentFiles()->add(path);
}

void Opener::open(const QString& pathOrLink) {
    m_shell.services()->notices()->attempt([&] { openOrThrow(pathOrLink); });
}

void Opener::visit(const QString& target) {
    const QString kind = target.section(u':', 0, 0);
    const QString name = target.section(u':', 1);
    if (kind == u"figure")
        return open(u"#figure=%1&v=1"_s.arg(name));
    if (kind == u"skill") {
        m_shell.book()->practice()->start(name);
        return turnTo(u"practice"_s);
    }
    if (kind == u"study") {
        m_shell.lessons()->assignment()->study(name);
        return turnTo(u"lessons"_s);
    }
    turnTo(kind == u"page" ? name : kind == u"lesson" ? u"lessons"_s : u"lab"_s);
    if (kind == u"lesson")
        m_shell.lessons()->startFrom(name);
    else if (kind == u"starter")
        m_shell.lab()->startFrom(name);
    else if (kind == u"part")
        m_shell.lab()->bench()->add(name);
}

bool Opener::openForMarkBook(const QByteArray& bytes, const QString& path) {
    const bool isBook = classroom::RecordFile::recognises(bytes);
    const bool isList = files::words("csv tsv xlsx").contains(QFileInfo(path).suffix().toLower()) &&
                        !bytes.trimmed().startsWith('{') && !bytes.contains("#data=");
    classroom::Lessons& lessons = *m_shell.lessons();
    if (isBook || (isList && !lessons.classEditor()->isOpen())) {
        turnTo(u"lessons"_s);
        lessons.assignment()->close();
        lessons.setView(u"book"_s);
    }
    if (isBook)
        lessons.keeper()->open(path);
    else if (isList)
        lessons.classEditor()->load(path);
    return isBook || isList;
}

void Opener::openAll(const QStringList& paths) {
    const bool isMarking =
        m_shell.navigation()->page() == u"lessons" && m_shell.lessons()->view() == u"mark";
    if (paths.size() == 1 && !isMarking)
        return open(paths.first());
    m_shell.services()->notices()->attempt([&] {
        // Among the marks, any other file is taken for a pupil's, even if they sent the wrong one.
        if (paths.size() == 1 &&
            openForMarkBook(classroom::readFileOrZip(paths.first()), paths.first()))
            return;
        leaveSlides();
        m_shell.lessons()->marking()->addFiles(paths);
    });
}

void Opener::openDropped(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls)
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    if (!paths.isEmpty() && paths.size() == urls.size())
        openAll(paths);
    else if (urls.size() == 1 && urls.first().hasFragment())
        open(urls.first().toString());
    else
        m_shell.services()->notices()->showError(tr("Drop files from this computer, or one link."));
}

void Opener::ask() {
    platform::askWhatToOpen(this, m_shell.services()->recentFiles()->folder(),
                            [this](const QString& path) { open(path); });
}

void Opener::openInLab(const kit::Subject& subject) {
    m_shell.services()->notices()->attempt([&] {
        const auto* setting = std::get_if<model::FigureSetting>(&subject.content);
        if (const auto document = setting != nullptr ? model::benchToOpen(*setting)
                                                     : std::get<scene::Document>(subject.content)) {
            turnTo(u"lab"_s);
            m_shell.lab()->show(*document);
        }
    });
}

} // namespace fanlight::shell
