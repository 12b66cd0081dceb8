#include "app/shell/shell.h"
#include "app/shell/targets.h"

#include <QJsonDocument>

namespace fanlight::shell {

using classroom::LiveSlide;
using kit::Services;

constexpr int sessionVersion = 1;

Shell::Shell(const QString& settingsFile, const QString& graphicsProblem)
    : m_services(settingsFile), m_preferences(m_services.settings(), graphicsProblem) {
    m_book.finder()->setTargets(listTargets);
    connect(&m_services, &Services::pageWanted, &m_navigation, &Navigation::setPage);
    connect(&m_services, &Services::fileWanted, &m_opener, &Opener::open, Qt::QueuedConnection);
    connect(&m_services, &Services::openDialogWanted, &m_opener, &Opener::ask);
    connect(&m_services, &Services::labWanted, &m_opener, &Opener::openInLab);
    connect(&m_services, &Services::targetWanted, &m_opener, &Opener::visit, Qt::QueuedConnection);
    connect(&m_services, &Services::presentingWanted, this, &Shell::present);
    connect(&m_services, &Services::exportWanted, &m_exporter, &kit::Exporter::offer);
    connect(&m_services, &Services::printWanted, &m_exporter, &kit::Exporter::print);
    connect(&m_services, &Services::slideWanted, &m_lessons, &classroom::Lessons::capture);
    connect(&m_services, &Services::shareWanted, &m_sharer, &Sharer::offer);
    connect(&m_embed, &Embed::linkWanted, &m_opener, &Opener::open, Qt::QueuedConnection);
    connect(&m_embed, &Embed::refused, m_services.notices(), &kit::Notices::showError);
    connect(&m_presenter, &classroom::Presenter::stopped, &m_lessons,
            &classroom::Lessons::stopPresenting);
    connect(&m_navigation, &Navigation::changed, this, &Shell::placeChanged);
    connect(m_lessons.assignment(), &classroom::Assignment::placeChanged, this,
            &Shell::placeChanged);
    const auto followPage = [this] {
        m_book.cancelPendingJump(m_navigation.chapter());
        using enum sound::Sound::Place;
        const QString page = m_navigation.page();
        m_services.sound()->setPlace(page == u"arena"     ? Arena
                                     : page == u"puzzles" ? Puzzles
                                                          : Quiet);
        m_preferences.setInGame(m_services.sound()->isInGame());
    };
    connect(&m_navigation, &Navigation::changed, this, followPage);
    followPage();
}

puzzle::Puzzles* Shell::puzzles() {
    if (!m_puzzles)
        connect(createdOnDemand(m_puzzles, "puzzles"), &puzzle::Puzzles::changed, this,
                &Shell::placeChanged);
    return createdOnDemand(m_puzzles, "puzzles");
}

kit::WorkFile* Shell::workShown() {
    const QString page = m_navigation.page();
    if (page == u"puzzles" && puzzles()->isEditing())
        return puzzles()->file();
    return page == u"lab"                                              ? lab()->file()
           : page == u"lessons" && !m_lessons.assignment()->isActive() ? m_lessons.file()
                                                                       : nullptr;
}

std::vector<kit::WorkFile*> Shell::workFiles() {
    std::vector<kit::WorkFile*> all{m_lessons.file()};
    if (m_lab)
        all.push_back(m_lab->file());
    if (m_puzzles)
        all.push_back(m_puzzles->file());
    return all;
}

QByteArray Shell::session() {
    QJsonObject all = m_session;
    all[u"version"] = sessionVersion;
    all[u"page"] = m_navigation.page();
    all[u"book"] = m_book.session();
    all[u"lessons"] = m_lessons.session();
    all[u"teaching"] = m_live.isActive();
    if (m_lab)
        all[u"lab"] = m_lab->session();
    if (m_puzzles)
        all[u"puzzles"] = m_puzzles->session();
    if (m_duels)
        all[u"arena"] = m_duels->session();
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

bool Shell::resume(const QByteArray& session) {
    const QJsonObject all = QJsonDocument::fromJson(session).object();
    const QString page = all[u"page"].toString();
    if (all[u"version"] != sessionVersion || !Navigation::pages().contains(page))
        return false;
    m_session = all;
    resumeFeature(m_book, "book");
    resumeFeature(m_lessons, "lessons");
    m_navigation.setPage(page);
    if (all[u"teaching"].toBool())
        m_live.start();
    return true;
}

void Shell::present() {
    if (m_navigation.page() == u"lessons" && m_lessons.assignment()->isActive())
        return;
    if (m_navigation.page() == u"lab") {
        lab()->bench()->keepInFrame();
        m_presenter.start({1,
                           [this](int) {
                               return LiveSlide{{}, lab()->bench(), lab()->gauges()};
                           }},
                          0);
    } else if (m_navigation.page() == u"lessons" && m_lessons.count() > 0) {
        m_presenter.start({m_lessons.count(), [this](int index) { return m_lessons.turnTo(index); },
                           &m_lessons.lesson()},
                          m_lessons.current());
    } else {
        const int chapter = std::max(1, m_navigation.chapter());
        const QList<book::Book::Place> places = m_book.placesAround(chapter);
        m_presenter.start(
            {static_cast<int>(places.size()),
             [this, places](int index) { return LiveSlide{m_book.stage(places[index])}; }},
            static_cast<int>(places.indexOf(m_book.placeIn(chapter))));
    }
}

} // namespace fanlight::shell
