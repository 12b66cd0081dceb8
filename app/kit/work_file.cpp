#include "app/kit/work_file.h"

#include "app/platform/abilities.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace fanlight::kit {
namespace {

QString nameOf(const platform::FileOrigin& origin, const QString& title) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).fileName();
    return title.trimmed().isEmpty() ? WorkFile::tr("Untitled") : title.simplified();
}

bool hasChanged(const platform::FileOrigin& origin) {
    QFile file(origin.path);
    return file.open(QIODevice::ReadOnly) &&
           platform::FileOrigin::of(origin.path, file.read(files::maxFileBytes)).digest !=
               origin.digest;
}

} // namespace

WorkFile::WorkFile(Services& services, Work work, QObject* parent)
    : QObject(parent), m_services(services), m_work(std::move(work)),
      m_recovery(services.settings().folder(), m_work.kind) {
    m_autosaveTimer.setSingleShot(true);
    m_autosaveTimer.setInterval(1000);
    connect(&m_autosaveTimer, &QTimer::timeout, this, &WorkFile::autosave);
    // Once the question closes, whether it was answered or not, the pending action is dropped.
    connect(services.notices(), &Notices::askingChanged, this, [this] {
        if (m_services.notices()->asking() == this)
            return;
        m_pendingAction = {};
        m_conflicting = false;
        emit changed();
    });
}

QString WorkFile::name() const {
    return nameOf(m_origin, m_work.title());
}

bool WorkFile::recover() {
    listLeftovers();
    return !m_leftovers.empty() && restore(platform::Recovery::Leftover(m_leftovers.front()));
}

bool WorkFile::restore(const platform::Recovery::Leftover& leftover) {
    bool restored = true;
    try {
        m_work.restore(files::readFile(leftover.path), leftover.path);
        m_origin = leftover.origin;
        m_recovery.adopt(leftover);
        m_services.notices()->showMessage(tr("The work that you had not saved is back."));
    } catch (const files::InputError& error) {
        m_services.notices()->showError(
            tr("Unsaved work could not be recovered, and is kept as %1. %2")
                .arg(files::setAside(leftover.path), error.message()));
        restored = false;
    }
    listLeftovers();
    return restored;
}

QJsonObject WorkFile::session() const {
    if (isModified())
        return {};
    return {{u"path"_s, m_origin.path},
            {u"digest"_s, QString::fromLatin1(m_origin.digest)},
            {u"work"_s, QJsonDocument::fromJson(m_work.bytes()).object()}};
}

void WorkFile::resume(const files::JsonNode& session) {
    if (!session["work"].exists())
        return;
    // Whatever was recovered is then another tab's work, and is only offered.
    if (isModified()) {
        m_recovery.startAnew();
        m_services.notices()->showMessage({});
        listLeftovers();
    }
    m_work.restore(QJsonDocument(session["work"].value().toObject()).toJson(), session.path());
    m_origin = {session["path"].text(), session["digest"].text().toLatin1()};
    m_work.markSaved();
    emit changed();
}

void WorkFile::listLeftovers() {
    m_leftovers = m_recovery.leftovers();
    QList<LeftoverRow> rows;
    for (const platform::Recovery::Leftover& leftover : m_leftovers)
        rows.append({nameOf(leftover.origin, leftover.title),
                     QLocale().toString(leftover.time, QLocale::ShortFormat)});
    m_leftoverRows.set(rows);
}

void WorkFile::openLeftover(int index) {
    confirmThen([this, leftover = m_leftovers.at(index)] {
        // Another window may have taken it meanwhile.
        if (QFile::exists(leftover.path))
            restore(leftover);
        else
            listLeftovers();
    });
}

void WorkFile::discardLeftover(int index) {
    QFile::remove(m_leftovers.at(index).path);
    listLeftovers();
}

void WorkFile::replace(const platform::FileOrigin& origin, std::function<void()> load) {
    confirmThen([this, origin, load = std::move(load)] {
        m_origin = origin;
        load();
    });
}

void WorkFile::confirmThen(std::function<void()> next) {
    m_pendingAction = std::move(next);
    if (isModified())
        m_services.notices()->ask(this);
    else
        discard();
}

bool WorkFile::mayClose(const std::function<void()>& retry) {
    if (autosave())
        return true;
    confirmThen([this, retry] {
        m_discarded = true;
        retry();
    });
    return false;
}

void WorkFile::touch() {
    m_discarded = false;
    if (!m_autosaveTimer.isActive())
        m_autosaveTimer.start();
    emit changed();
}

void WorkFile::flush() {
    if (m_autosaveTimer.isActive())
        autosave();
}

bool WorkFile::autosave() {
    m_autosaveTimer.stop();
    m_services.notices()->attemptToKeep(
        m_autosaveFailing, tr("No safety copy of your work could be kept. %1"), [this] {
            m_recovery.keep(isModified() && !m_discarded ? m_work.bytes() : QByteArray(), m_origin);
        });
    return !m_autosaveFailing;
}

bool WorkFile::saveTo(const QString& path) {
    const QByteArray bytes = m_work.bytes();
    if (!m_services.notices()->attempt([&] { files::writeOwnFile(path, bytes); }))
        return false;
    m_origin = platform::FileOrigin::of(path, bytes);
    m_work.markSaved();
    m_services.recentFiles()->add(path);
    m_services.notices()->showMessage(tr("Saved %1").arg(name()));
    autosave();
    discard();
    return true;
}

void WorkFile::save() {
    // In a browser every save is a new download, and an earlier one's path does not outlast a
    // reload.
    if (m_origin.path.isEmpty() || !platform::abilities().namesFiles)
        return saveAs();
    if (!hasChanged(m_origin))
        return overwrite();
    m_conflicting = true;
    emit changed();
    m_services.notices()->ask(this);
}

void WorkFile::saveAs() {
    const QFileInfo origin(m_origin.path);
    const QDir folder = !m_origin.path.isEmpty() && origin.dir().exists()
                            ? origin.dir()
                            : QDir(m_services.recentFiles()->folder());
    const QString name = m_origin.path.isEmpty()
                             ? platform::fileNameFor(m_work.title(), u"fanlight"_s)
                             : origin.fileName();
    platform::askWhereToSave(this, folder.filePath(name),
                             [this](const QString& path) { saveTo(path); });
}

void WorkFile::discard() {
    const auto next = std::exchange(m_pendingAction, {});
    cancel();
    touch();
    if (next)
        next();
    emit changed();
}

} // namespace fanlight::kit
