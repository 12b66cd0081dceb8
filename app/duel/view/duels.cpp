#include "app/duel/view/duels.h"

#include "app/duel/view/duel_sound.h"
#include "app/duel/view/local_referee.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"
#include <QJsonObject>
#include <QRandomGenerator>

namespace fanlight::duel {

using namespace kit;

const platform::DeclaredSettings
    arenaSettings("arena", "arena briefed charged clock opponents people series skill");

Duels::Duels(Services& services, net::Servers& servers, QObject* parent)
    : QObject(parent), m_services(services), m_options(services.settings()),
      m_history(services, this), m_lobby(services, servers, this) {
    connect(&m_game, &DuelGame::changed, this, &Duels::drillChanged);
    connect(this, &Duels::began, this, &Duels::drillChanged);
    playSoundsOf(m_game, *services.sound());
    connect(this, &Duels::drillChanged, this, [this, cheered = false]() mutable {
        const bool won =
            isTraining() ? isDrillFlown() && practice()->hasPassed()
                         : m_game.isFinished() && m_game.match().winner() == m_referee->ownSeat();
        if (!std::exchange(cheered, won) && won)
            m_services.sound()->play(sound::Cue::Fanfare);
    });
    connect(&m_lobby, &Lobby::matchBegan, this, [this] { setReferee(m_lobby.referee()); });
    if (const std::optional<Recording> interrupted = m_history.interrupted()) {
        setReferee(std::make_shared<LocalReferee>(*interrupted));
        m_services.notices()->showMessage(tr("Your last match is back where you left it."));
    } else if (isNewcomer()) {
        setReferee(m_tutorial);
    } else {
        start();
    }
}

void Duels::setReferee(const std::shared_ptr<Referee>& referee) {
    if (referee != m_lobby.referee())
        m_lobby.leave();
    if (referee != m_tutorial)
        m_services.settings().store("arena/briefed", 1);
    const std::shared_ptr<Referee> last = std::exchange(m_referee, referee);
    if (last != referee) {
        if (last)
            last->disconnect(this);
        connect(referee.get(), &Referee::changed, this, [this, opened = referee->recording()] {
            // Merely watching a replay must not write over a later state of its match.
            if (m_referee->recording() != opened || !m_referee->canPause())
                m_history.keep(m_referee->recording());
            m_ladder.note(m_referee->recording());
        });
        m_game.follow(referee.get());
    }
    emit began();
}

Recording Duels::setupBy(const Rules& rules) const {
    const bool inRoom = m_lobby.isInRoom();
    const int people = inRoom ? std::max(1, m_lobby.peopleHere()) : m_options.people;
    const int bots =
        std::clamp(m_options.opponents, std::max(0, minPilots - people), maxPilots - people);
    Recording setup{.clock = people > 1 || inRoom ? m_options.clock : 0, .rules = rules};
    for (int seat = inRoom ? people : 0; seat < people + bots; ++seat)
        setup.pilots.push_back(
            {usualName(seat, people).toStdString(),
             seat < people ? std::nullopt : std::optional(static_cast<Bot>(m_options.skill))});
    setup.wins.resize(m_options.series ? people + bots : 0);
    return setup;
}

int Duels::seatsFor(const Recording& setup) const {
    return std::clamp(setup.seats() + m_lobby.peopleHere(), minPilots, maxPilots);
}

void Duels::launch(Recording setup) {
    setup.id = QRandomGenerator::global()->generate64();
    if (m_lobby.isInRoom()) {
        m_lobby.referee()->peer().start(setup);
        return;
    }
    setReferee(std::make_shared<LocalReferee>(setup));
    // Before its first turn, a match may already hold the score of a series.
    m_history.keep(setup);
}

void Duels::launchInFairArena(Recording setup) {
    setup.seed =
        fairSeedFrom(QRandomGenerator::global()->bounded(1U << 31U), seatsFor(setup), setup.rules);
    launch(std::move(setup));
}

void Duels::start() {
    launchInFairArena(setupBy(m_options.rules()));
}

void Duels::startIn(std::uint64_t seed, const Rules& rules) {
    Recording setup = setupBy(rules);
    setup.seed = seed;
    launch(setup);
}

void Duels::rematch() {
    const Recording last = m_referee->recording();
    if (isTraining())
        practice()->retry();
    else if (m_lobby.isInRoom())
        startIn(last.seed, last.rules);
    else
        launch({.seed = last.seed,
                .pilots = last.pilots,
                .clock = last.clock,
                .rules = last.rules,
                .wins = std::vector<int>(last.wins.size())});
}

void Duels::playOn() {
    const Recording last = m_referee->recording();
    if (const std::optional<int> rung = nextRung())
        return climb(*rung);
    if (!isSeriesOpen(wins()))
        return rematch();
    Recording setup{
        .pilots = last.pilots, .clock = last.clock, .rules = last.rules, .wins = wins()};
    // A room seats the people itself.
    if (m_lobby.isInRoom())
        std::erase_if(setup.pilots, [](const Pilot& pilot) { return !pilot.bot; });
    launchInFairArena(setup);
}

void Duels::climb(int rung) {
    const Rung step = ladder().at(rung);
    Recording setup{.pilots = {{usualName(0, 1).toStdString()}}, .rules = {step.arena, true}};
    for (const Bot bot : step.bots)
        setup.pilots.push_back({usualName(setup.seats(), 1).toStdString(), bot});
    m_lobby.leave();
    launchInFairArena(setup);
}

std::vector<int> Duels::wins() const {
    const Recording& recording = m_referee->recording();
    return m_game.isFinished() ? winsAfter(recording, m_game.match()) : recording.wins;
}

std::optional<int> Duels::nextRung() const {
    const std::optional<int> rung = m_ladder.openRungOf(m_referee->recording());
    return rung && m_game.match().winner() == 0 && *rung + 1 < std::ssize(ladder())
               ? std::optional(*rung + 1)
               : std::nullopt;
}

QString Duels::contest() const {
    if (const std::optional<int> rung = m_ladder.openRungOf(m_referee->recording()))
        return tr("The ladder: rung %L1 of %L2").arg(*rung + 1).arg(ladder().size());
    return scoreOfSeries(wins(), m_game.names());
}

QString Duels::nextMatch() const {
    return nextRung() ? tr("Next rung") : isSeriesOpen(wins()) ? tr("Next match") : tr("Rematch");
}

void Duels::tryTrickShot(int index) {
    m_trickShots->begin(index);
    setReferee(m_trickShots);
}

void Duels::train() {
    m_tutorial->begin(Drill::Aim);
    setReferee(m_tutorial);
}

void Duels::continueTraining() {
    if (!practice()->hasPassed())
        practice()->retry();
    else if (practice()->isLast() && m_referee == m_tutorial)
        climb(0);
    else if (practice()->isLast())
        start();
    else
        practice()->next();
}

void Duels::watch(const Recording& recording) {
    setReferee(std::make_shared<LocalReferee>(recording));
    m_game.review()->showTurn(1);
    m_game.review()->setPlaying(true);
}

QJsonObject Duels::session() const {
    if (m_lobby.isInRoom() && !m_lobby.isServing())
        return {{u"inRoom"_s, true}};
    if (m_referee == m_trickShots)
        return {{u"trickShot"_s, m_trickShots->index()}};
    if (m_referee == m_tutorial)
        return {{u"drill"_s, static_cast<int>(m_tutorial->drill())}};
    return m_referee->canPause() ? QJsonObject{{u"match"_s, jsonOf(m_referee->recording())}}
                                 : QJsonObject();
}

void Duels::resume(const files::JsonNode& session) {
    QStringList warnings;
    if (session["inRoom"].exists()) {
        m_lobby.rejoin();
    } else if (session["trickShot"].exists()) {
        tryTrickShot(session["trickShot"].whole(0, static_cast<int>(challenges().size()) - 1));
    } else if (session["drill"].exists()) {
        m_tutorial->begin(static_cast<Drill>(session["drill"].whole(0, drillCount - 1)));
        setReferee(m_tutorial);
    } else if (session["match"].exists()) {
        setReferee(std::make_shared<LocalReferee>(readReplay(session["match"], warnings)));
    }
}

void Duels::hostAgain(const QString& path) {
    m_services.notices()->attempt([&] { m_lobby.hostAgain(loadReplay(path)); });
}

void Duels::saveReplay() {
    m_services.saveAs(platform::fileNameFor(tr("Duel"), u"fanlight"_s),
                      [this, bytes = writeReplay(m_referee->recording())](const QString& path) {
                          files::writeOwnFile(path, bytes);
                          m_services.recentFiles()->add(path);
                      });
}

} // namespace fanlight::duel
