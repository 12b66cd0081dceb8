#include "app/classroom/view/mark_keeper.h"

#include "app/platform/abilities.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"

#include <QDir>
#include <QGuiApplication>

namespace fanlight::classroom {

const platform::DeclaredSettings markBookSettings("marks", "book others");

MarkKeeper::MarkKeeper(kit::Services& services, QObject* parent)
    : QObject(parent), m_services(services) {
    m_retrying.setSingleShot(true);
    m_retrying.setInterval(3000);
    connect(&m_retrying, &QTimer::timeout, this, &MarkKeeper::sync);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* window) {
        if (window != nullptr)
            sync();
    });
}

QString MarkKeeper::usualPath() const {
    return m_services.settings().folder() + u"/mark-book.fanlight"_s;
}

QString MarkKeeper::chosenPath() const {
    const QString chosen = m_services.settings().text("marks/book");
    return chosen.isEmpty() ? usualPath() : chosen;
}

QString MarkKeeper::place() const {
    return platform::abilities().namesFiles
               ? tr("Each change is saved at once, in %1.")
                     .arg(QDir::toNativeSeparators(m_book ? m_book->file().path() : chosenPath()))
               : tr("Each change is saved at once, but only in this browser. Download a copy to "
                    "keep it safe, or to take it to another device.");
}

QStringList MarkKeeper::others() const {
    return m_services.settings().value(u"marks/others"_s).toStringList();
}

QStringList MarkKeeper::bin() const {
    QStringList names;
    std::ranges::transform(m_bin, std::back_inserter(names), &Binned::name);
    return names;
}

MarkBook& MarkKeeper::book() {
    if (m_book)
        return *m_book;
    MarkBook& opened = m_book.emplace(chosenPath());
    takeInOthers();
    QTimer::singleShot(0, this, &MarkKeeper::sync);
    return opened;
}

bool MarkKeeper::takeInOthers() {
    try {
        // Another window may have moved the book, and taken away the file that this one knows.
        if (!QFile::exists(book().file().path())) {
            m_services.settings().flush();
            if (const QString path = chosenPath(); path != book().file().path()) {
                MarkBook moved(path);
                moved.file().refresh();
                moved.merge(book().file().bytes(), path);
                m_book = std::move(moved);
                return true;
            }
        }
        const bool hasChanged = book().file().refresh();
        const bool isLost =
            book().file().path() != usualPath() && !QFile::exists(book().file().path());
        m_problem = isLost ? tr("The mark book %1 is not there. If it is on another disk, connect "
                                "that. Otherwise open it from where it is now.")
                                 .arg(book().file().path())
                           : QString();
        return hasChanged;
    } catch (const files::InputError& error) {
        m_problem = error.message();
        return false;
    }
}

void MarkKeeper::save() {
    try {
        book().emptyBin(QDateTime::currentDateTimeUtc().addDays(-daysInBin));
        m_bin = book().listBin();
        if (m_bin.empty() || m_bin.front().name != m_removedName)
            m_removedName.clear();
        if (book().file().path() == usualPath())
            QDir().mkpath(m_services.settings().folder());
        if (!book().file().isSaved()) {
            book().file().save();
            m_problem.clear();
        }
        m_hasWarned = false;
    } catch (const files::InputError& error) {
        m_problem = platform::abilities().namesFiles
                        ? tr("Your latest changes are not saved yet. Fanlight keeps trying, or you "
                             "can move the mark book to another disk. %1")
                              .arg(error.message())
                        : tr("Your latest changes are not saved, because this browser’s storage is "
                             "full or switched off. Download a copy of the mark book before you "
                             "close the tab.");
    }
    if (!m_problem.isEmpty())
        m_retrying.start();
    emit kept();
}

bool MarkKeeper::sync() {
    if (!m_book)
        return true;
    if (takeInOthers())
        emit changed();
    save();
    return book().file().isSaved();
}

void MarkKeeper::edit(const std::function<void(MarkBook&)>& change) {
    takeInOthers();
    m_services.notices()->attempt([&] { change(book()); });
    emit changed();
    save();
}

void MarkKeeper::remove(const QString& name,
                        const std::function<MarkBook::Removed(MarkBook&)>& take) {
    edit([&](MarkBook& book) {
        book.keepInBin(name, take(book));
        m_removedName = name;
    });
}

void MarkKeeper::putBack(int index) {
    m_removedName.clear();
    if (index >= 0 && index < std::ssize(m_bin))
        edit([id = m_bin[index].id](MarkBook& book) { book.putBack(id); });
}

void MarkKeeper::emptyBin() {
    m_removedName.clear();
    edit([](MarkBook& book) { book.emptyBin(QDateTime::currentDateTimeUtc().addDays(1)); });
}

bool MarkKeeper::mayClose() {
    if (sync() || std::exchange(m_hasWarned, true))
        return true;
    m_services.notices()->showError(m_problem + u' ' +
                                    tr("If you close the window again, those changes are lost."));
    return false;
}

void MarkKeeper::goOnIn(MarkBook other) {
    constexpr int mostOthers = 5;
    const QString path = QFileInfo(other.file().path()).absoluteFilePath();
    QStringList paths = others();
    paths.prepend(book().file().path());
    paths.removeDuplicates();
    paths.removeIf([&](const QString& it) { return it == path || !QFile::exists(it); });
    m_services.settings().store("marks/others", paths.mid(0, mostOthers));
    m_services.settings().store("marks/book", path == usualPath() ? QVariant() : path);
    m_services.settings().flush();
    m_book = std::move(other);
    m_removedName.clear();
    m_problem.clear();
    emit changed();
    save();
}

void MarkKeeper::open(const QString& path) {
    if (!platform::abilities().namesFiles)
        return merge(path);
    if (!mayClose())
        return;
    m_services.notices()->attempt([&] {
        MarkBook other(QFileInfo(path).absoluteFilePath());
        if (!other.file().refresh())
            throw files::InputError(tr("The mark book %1 is not there.").arg(path));
        goOnIn(std::move(other));
    });
}

void MarkKeeper::merge(const QString& path) {
    edit([&](MarkBook& book) {
        const QString name = QFileInfo(path).fileName();
        book.addCopy(readFileOrZip(path), name);
        m_services.notices()->showMessage(
            tr("The classes and marks in %1 are now in your mark book.").arg(name));
    });
}

void MarkKeeper::moveTo(const QString& path) {
    takeInOthers();
    const QString before = book().file().path();
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(before))
        return save();
    // A mark book that is there already is added to, and never written over.
    MarkBook moved(QFileInfo(path).absoluteFilePath());
    moved.file().refresh();
    moved.merge(book().file().bytes(), before);
    files::writeFile(path, moved.file().bytes());
    // A damaged one was not read, so it stays.
    if (book().file().isRead())
        QFile::remove(before);
    goOnIn(std::move(moved));
}

void MarkKeeper::askToOpen() {
    platform::askWhatToOpen(this, m_services.recentFiles()->folder(),
                            [this](const QString& path) { open(path); });
}

void MarkKeeper::askToMerge() {
    platform::askWhatToOpen(this, m_services.recentFiles()->folder(),
                            [this](const QString& path) { merge(path); });
}

void MarkKeeper::askToMove() {
    m_services.saveAs(platform::fileNameFor(tr("Mark book"), u"fanlight"_s),
                      [this](const QString& path) { moveTo(path); });
}

void MarkKeeper::saveCopy() {
    m_services.saveAs(
        platform::fileNameFor(tr("Mark book, %1").arg(QDate::currentDate().toString(Qt::ISODate)),
                              u"fanlight"_s),
        [this](const QString& path) {
            takeInOthers();
            files::writeFile(path, book().file().bytes());
        });
}

} // namespace fanlight::classroom
