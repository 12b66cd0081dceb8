#include "app/shell/opener.h"

#include "app/duel/formats/replay_file.h"
#include "app/files/input_error.h"
#include "app/files/storage.h"
#include "app/platform/file_dialog.h"
#include "app/scene/from_picture.h"
#include "app/shell/shell.h"

#include <QFileInfo>

namespace fanlight::shell {

using namespace Qt::StringLiterals;
using platform::FileOrigin;

void Opener::openOrThrow(const QString& path) {
    const QFileInfo file(path);
    const QByteArray bytes = files::readFile(path);
    const FileOrigin origin = FileOrigin::of(file.absoluteFilePath(), bytes);
    const auto root = files::JsonNode::parse(bytes, file.fileName());
    QStringList warnings;
    if (root.hasFormat("fanlight-lesson")) {
        const classroom::Lesson lesson = classroom::readLesson(root, warnings);
        m_shell.navigation()->setPage(u"lessons"_s);
        m_shell.lessons()->show(lesson, origin, warnings);
    } else if (root.hasFormat("fanlight-level")) {
        const puzzle::LevelFile level = puzzle::readLevel(root, warnings);
        if (const auto flaw = puzzle::flawInProof(level.level); flaw && !level.draft)
            root["solution"].refuse(puzzle::wordsFor(*flaw));
        m_shell.navigation()->setPage(u"puzzles"_s);
        m_shell.puzzles()->show(level, origin, warnings);
    } else if (root.hasFormat("fanlight-replay")) {
        const duel::Recording recording = duel::readReplay(root, warnings);
        if (const QString divergence =
                duel::divergenceOf(duel::RecordedMatch(recording), recording);
            !divergence.isEmpty())
            root.refuse(divergence);
        m_shell.navigation()->setPage(u"arena"_s);
        m_shell.duels()->watch(recording);
        if (!warnings.isEmpty())
            m_shell.services()->notices()->showWarnings(warnings);
        // Replays have a list of their own, and stay out of the recent files.
        return;
    } else {
        scene::LoadedScene loaded = scene::parseScene(bytes, file.fileName());
        if (loaded.imported && loaded.document.title.isEmpty())
            loaded.document.title = file.completeBaseName();
        m_shell.navigation()->setPage(u"lab"_s);
        m_shell.lab()->show(loaded.document, loaded.imported ? FileOrigin() : origin,
                            loaded.warnings);
    }
    m_shell.services()->recentFiles()->add(path);
}

void Opener::open(const QString& path) {
    try {
        openOrThrow(path);
    } catch (const files::InputError& error) {
        m_shell.services()->notices()->showError(error.message());
    }
}

void Opener::openDropped(const QList<QUrl>& urls) {
    if (urls.size() == 1 && urls.first().isLocalFile())
        open(urls.first().toLocalFile());
    else
        m_shell.services()->notices()->showError(
            tr("Drop one file at a time, from this computer."));
}

void Opener::ask() {
    platform::askWhatToOpen(this, m_shell.services()->recentFiles()->folder(),
                            [this](const QString& path) { open(path); });
}

void Opener::openInLab(const kit::Subject& subject) {
    const auto& [figure, values] = std::get<chapters::FigureSetting>(subject.content);
    const chapters::Showing showing = figure->show(values);
    const optics::Picture* light = sceneIn(showing);
    if (light == nullptr)
        return;
    try {
        scene::Document document = scene::documentOf(*light);
        document.title = figure->title;
        m_shell.navigation()->setPage(u"lab"_s);
        m_shell.lab()->show(document);
    } catch (const files::InputError& error) {
        m_shell.services()->notices()->showError(error.message());
    }
}

} // namespace fanlight::shell
