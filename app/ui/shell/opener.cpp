#include "app/ui/shell/opener.h"

#include "app/files/input_error.h"
#include "app/files/storage.h"
#include "app/lab/from_picture.h"
#include "app/ui/classroom/lessons.h"
#include "app/ui/lab/lab.h"
#include "app/ui/puzzle/puzzles.h"
#include "app/ui/shell/file_dialog.h"

#include "app/ui/matches/duels.h"
#include <QFileInfo>

namespace fanlight::ui {

Opener::Opener(Shell& shell, QQmlEngine* engine)
    : QObject(engine), m_shell(shell), m_engine(engine) {}

void Opener::openOrThrow(const QString& path) {
    const QFileInfo file(path);
    const QByteArray bytes = files::readFile(path);
    const FileOrigin origin = FileOrigin::of(file.absoluteFilePath(), bytes);
    const auto root = files::JsonNode::parse(bytes, file.fileName());
    if (QStringList warnings; root.hasFormat("fanlight-lesson")) {
        const files::Lesson lesson = files::readLesson(root, warnings);
        singletonOf<Lessons>(m_engine)->show(lesson, origin, warnings);
        return m_shell.addRecent(path);
    }
    if (QStringList warnings; root.hasFormat("fanlight-level")) {
        const files::LevelFile level = files::readLevel(root, warnings);
        if (const auto flaw = puzzle::flawInProof(level.level); flaw && !level.draft)
            root["solution"].refuse(files::wordsFor(*flaw));
        singletonOf<Puzzles>(m_engine)->show(level, origin, warnings);
        return m_shell.addRecent(path);
    }
    if (QStringList warnings; root.hasFormat("fanlight-replay")) {
        const duel::Recording recording = files::readReplay(root, warnings);
        if (const QString divergence =
                files::divergenceOf(duel::RecordedMatch(recording), recording);
            !divergence.isEmpty())
            root.refuse(divergence);
        singletonOf<Duels>(m_engine)->watch(recording);
        if (!warnings.isEmpty())
            m_shell.complainOf(warnings);
        return;
    }
    files::LoadedScene loaded = files::parseScene(bytes, file.fileName());
    if (loaded.imported && loaded.document.title.isEmpty())
        loaded.document.title = file.completeBaseName();
    singletonOf<Lab>(m_engine)->show(loaded.document, loaded.imported ? FileOrigin() : origin,
                                     loaded.warnings);
    m_shell.addRecent(path);
}

void Opener::open(const QString& path) {
    try {
        openOrThrow(path);
    } catch (const files::InputError& error) {
        m_shell.complain(error.message());
    }
}

void Opener::openDropped(const QList<QUrl>& urls) {
    if (urls.size() == 1 && urls.first().isLocalFile())
        open(urls.first().toLocalFile());
    else
        m_shell.complain(tr("Drop one file at a time, from this computer."));
}

void Opener::ask() {
    askWhatToOpen(this, m_shell.recentFolder(), [this](const QString& path) { open(path); });
}

void Opener::openInLab(FigureModel* figure) {
    if (const optics::Picture* light = sceneIn(figure->showing())) {
        lab::Document document = lab::documentOf(*light);
        document.title = figure->title();
        singletonOf<Lab>(m_engine)->show(document);
    }
}

} // namespace fanlight::ui
