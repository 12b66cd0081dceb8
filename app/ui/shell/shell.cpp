#include "app/ui/shell/shell.h"

#include "app/files/ray_optics.h"
#include "app/files/settings_file.h"
#include "app/files/storage.h"
#include "app/ui/painting/theme.h"
#include "app/ui/reading/chapter_text.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
namespace {

constexpr int mostWarnings = 8;
constexpr int mostRecent = 24;

QStringList pages() {
    QStringList names{u"home"_s};
    for (int chapter = 1; chapter <= chapterCount; ++chapter)
        names.append(QString::number(chapter));
    return names << u"arena"_s << u"puzzles"_s << u"lab"_s << u"lessons"_s << u"about"_s;
}

QString placeKey(int chapter) {
    return u"reading/place%1"_s.arg(chapter);
}

} // namespace

Shell::Shell(const QString& settingsFile, QString graphicsProblem, QObject* parent)
    : QObject(parent), m_notice(files::vetSettings(settingsFile).mid(0, mostWarnings).join(u'\n')),
      m_noticeIsProblem(!m_notice.isEmpty()), m_settings(settingsFile, files::settingsFormat()),
      m_graphicsProblem(std::move(graphicsProblem)) {
    connect(this, &Shell::changed, this, &Shell::applyTheme);
    applyTheme();
    listChapters();
    m_settings.installEventFilter(this);
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
}

Shell* Shell::create(QQmlEngine* engine, QJSEngine*) {
    return engine->findChild<Shell*>();
}

bool Shell::isPage(const QString& name) {
    return pages().contains(name);
}

QString Shell::page() const {
    const QString stored = m_settings.value("reading/page").toString().toLower();
    return isPage(stored) ? stored : pages().first();
}

void Shell::setPage(const QString& page) {
    if (page.toInt() > 0)
        m_settings.setValue("reading/lastChapter", page);
    store("reading/page", page);
}

int Shell::lastChapter() const {
    return number("reading/lastChapter", 0, 0, chapterCount);
}

void Shell::applyTheme() const {
    const auto chosen = static_cast<Theme>(theme());
    const bool inGame = page() == u"arena" || page() == u"puzzles";
    ThemeSwitch::instance()->choose(chosen == Theme::Light && inGame ? Theme::Dark : chosen);
}

void Shell::listChapters() {
    QList<RowModel::Row> rows;
    for (int chapter = 1; chapter <= chapterCount; ++chapter) {
        const ChapterHeading heading = headingOf(chapter);
        const QStringList asked = idsIn(chapter, u"question"_s);
        const auto answered = std::ranges::count_if(
            asked, [&](const QString& id) { return answerTo(id).has_value(); });
        rows.append(
            {chapter, heading.title, heading.summary, asked.size(), static_cast<int>(answered)});
    }
    m_chapters.setRows(rows);
}

std::optional<double> Shell::answerTo(const QString& question) const {
    bool valid = false;
    const double answer = m_settings.value(u"answers/"_s + question).toDouble(&valid);
    return valid ? std::optional(answer) : std::nullopt;
}

void Shell::keepAnswer(const QString& question, std::optional<double> answer) {
    if (answer)
        m_settings.setValue(u"answers/"_s + question, *answer);
    else
        m_settings.remove(u"answers/"_s + question);
    listChapters();
}

QString Shell::folder() const {
    return QFileInfo(m_settings.fileName()).absolutePath();
}

void Shell::addRecent(const QString& path) {
    QStringList paths = m_settings.value("files/recent").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    m_settings.setValue("files/recent", paths.mid(0, mostRecent));
    emit recentChanged();
}

QStringList Shell::recent() const {
    return m_settings.value("files/recent").toStringList().mid(0, mostRecent);
}

QString Shell::recentFolder() const {
    for (const QString& path : recent())
        if (const QDir folder = QFileInfo(path).absoluteDir(); folder.exists())
            return folder.path();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QStringList Shell::holding(const QStringList& paths, const QString& format) {
    QStringList found;
    for (const QString& path : paths) {
        try {
            const auto root = files::JsonNode::parse(files::readFile(path), path);
            if (files::isRayOptics(root) ? format == u"fanlight-scene"
                                         : root.hasFormat(qPrintable(format)))
                found.append(path);
        } catch (const files::InputError&) {
            // A file that has gone, or cannot be read, is not worth offering.
        }
    }
    return found;
}

void Shell::ask(QObject* file) {
    m_asking = file;
    emit askingChanged();
}

bool Shell::eventFilter(QObject*, QEvent* event) {
    // QSettings writes on this event, and tells no one when it cannot.
    if (event->type() == QEvent::UpdateRequest) {
        m_settings.sync();
        if (m_settings.status() == QSettings::AccessError && !std::exchange(m_settingsFailed, true))
            complain(tr("Your settings and answers are not being saved: the disk is full, or %1 "
                        "cannot be written.")
                         .arg(m_settings.fileName()));
    }
    return false;
}

void Shell::announce(const QString& text) {
    m_notice = text;
    m_noticeIsProblem = false;
    emit noticeChanged();
}

void Shell::complain(const QString& text) {
    m_notice = text;
    m_noticeIsProblem = true;
    emit noticeChanged();
}

void Shell::complainOf(const QStringList& warnings) {

    QStringList lines = warnings.mid(0, mostWarnings);
    if (warnings.size() > mostWarnings)
        lines.append(tr("And %1 more.").arg(warnings.size() - mostWarnings));
    complain(lines.join(u'\n'));
}

double Shell::placeIn(int chapter) const {
    const double share = m_settings.value(placeKey(chapter)).toDouble();
    return share > 0 ? std::min(share, 1.0) : 0;
}

void Shell::keepPlace(int chapter, double share) {
    m_settings.setValue(placeKey(chapter), share);
}

void Shell::turnPage(int step) {
    const QStringList all = pages();
    setPage(all.value(all.indexOf(page()) + step, page()));
}

int Shell::number(const char* key, int fallback, int least, int most) const {
    bool valid = false;
    const int value = m_settings.value(key).toInt(&valid);
    return valid && value >= least && value <= most ? value : fallback;
}

void Shell::store(const char* key, const QVariant& value) {
    if (m_settings.value(key) == value)
        return;
    m_settings.setValue(key, value);
    emit changed();
}

} // namespace fanlight::ui
