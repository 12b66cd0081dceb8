#include "app/puzzle/view/puzzles.h"

#include "app/puzzle/generator.h"
#include "app/puzzle/view/campaign.h"
#include "app/puzzle/view/level_parts.h"
#include "app/puzzle/view/puzzle_sound.h"

#include <QJsonDocument>

namespace fanlight::puzzle {

using namespace kit;
using namespace bench;

namespace {

LevelFile newLevel() {
    return {.level = {{.sources = {{{0.5, 1}}}, .targets = {{{4, 3}}}}}};
}

QString dailyName(QDate day) {
    return dailyPrefix.toString() + day.toString(Qt::ISODate);
}

} // namespace

Puzzles::Puzzles(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_names(campaignNames()), m_progress(services),
      m_shelf(services, this),
      m_file(services,
             {u"level"_s, [this] { return m_bench.title(); },
              [this] { return m_bench.isModified(); },
              [this] { return writeLevel(m_bench.file()); }, [this] { m_bench.markSaved(); },
              [this](const QByteArray& bytes, const QString& source) {
                  QStringList warnings;
                  m_bench.load(readLevel(files::JsonNode::parse(bytes, source), warnings), true);
                  m_editedName.clear();
              }},
             this) {
    for (const QString& name : m_names)
        m_titles << campaignLevel(name).title;
    QList<WorldRow> worlds;
    for (const World& world : campaignWorlds())
        worlds.append({world.title, world.rule, world.count,
                       m_levels.emplace_back(std::make_unique<Rows<LevelRow>>(this)).get()});
    m_worlds.set(worlds);
    listLevels();
    connectSound(m_game, *services.sound());
    if (m_file.recover())
        m_view = u"edit"_s;
    else
        m_bench.load(newLevel());
    connect(m_bench.editor(), &Editor::historyChanged, &m_file, &WorkFile::touch);
    connect(&m_bench, &LevelBench::helpChanged, &m_file, &WorkFile::touch);
    connect(m_bench.editor(), &Editor::refused, services.notices(), &Notices::showMessage);
    connect(&m_shelf, &Shelf::changed, this, &Puzzles::changed);
    connect(&m_game, &PuzzleGame::moved, this, &Puzzles::noteMove);
    connect(&m_endless, &Endless::ready, this, [this](const LevelFile& level, QDate day) {
        begin(day.isValid() ? From::Daily : From::Endless, level, dailyName(day));
    });
}

QString Puzzles::onward() const {
    if (m_source == From::Endless || (m_number > 0 && m_number < m_names.size()))
        return tr("Next level");
    return isTrying() ? tr("Back to the editor") : tr("All levels");
}

QString Puzzles::standing() const {
    const auto solved = std::ranges::count_if(
        m_names, [&](const QString& name) { return m_progress.of(name).solved; });
    int stars = 0;
    for (const QString& name : m_names)
        stars += m_progress.of(name).stars();
    return tr("%L1 of %L2 solved, ★ %L3").arg(solved).arg(m_names.size()).arg(stars);
}

int Puzzles::dailyStars() const {
    return m_progress.of(dailyName(QDate::currentDate())).stars();
}

int Puzzles::firstUnsolved() const {
    for (int index = 0; index < m_names.size(); ++index)
        if (!m_progress.of(m_names[index]).solved)
            return index + 1;
    return 0;
}

void Puzzles::show(const LevelFile& level, const platform::FileOrigin& origin,
                   const QStringList& warnings) {
    m_services.notices()->showWarnings(warnings);
    if (level.draft)
        return edit(level, origin);
    begin(From::File, level);
    m_origin = origin;
}

void Puzzles::follow(int level) {
    if (level > m_names.size())
        throw files::InputError(
            tr("This link names level %L1, and the last is %L2.").arg(level).arg(m_names.size()));
    if (level == levelShown())
        return;
    if (level > 0)
        play(level);
    else
        goBack();
}

std::optional<LevelFile> Puzzles::openLevel() const {
    if (m_view == u"map")
        return std::nullopt;
    return isEditing() ? m_bench.file() : m_game.file();
}

void Puzzles::play(int number) {
    begin(From::Campaign, campaignLevel(m_names.at(number - 1)), m_names.at(number - 1));
}

void Puzzles::takeFromShelf(const QString& name) {
    const LevelFile level = m_shelf.levelNamed(name);
    if (level.draft || flawInProof(level.level))
        edit(level, {}, name);
    else
        begin(From::Shelf, level, name);
}

QString Puzzles::replaceable() const {
    if (!m_shelf.holds(m_editedName))
        return {};
    const QString title = m_shelf.levelNamed(m_editedName).title.simplified();
    return title.isEmpty() ? tr("Untitled") : title.left(30);
}

void Puzzles::putOnShelf(bool replacing) {
    const QString name = m_shelf.keep(m_bench.file());
    if (name.isEmpty())
        return;
    if (const QString earlier = std::exchange(m_editedName, name); replacing && earlier != name)
        m_shelf.remove(earlier);
    m_bench.markSaved();
    m_services.notices()->showMessage(tr("It is on your shelf, above the worlds."));
    emit changed();
}

QJsonObject Puzzles::session() const {
    QJsonObject session{{u"view"_s, m_view},
                        {u"file"_s, m_file.session()},
                        {u"edited"_s, m_editedName},
                        {u"seed"_s, m_endless.property("seed").toString()},
                        {u"difficulty"_s, m_endless.property("difficulty").toInt()}};
    if (m_view == u"play")
        session[u"playing"] =
            QJsonObject{{u"source"_s, static_cast<int>(m_source)},
                        {u"name"_s, m_name},
                        {u"level"_s, QJsonDocument::fromJson(writeLevel(m_game.file())).object()},
                        {u"placed"_s, jsonOf(m_game.placed())},
                        {u"starsAtRisk"_s, mostStars - m_game.stars()}};
    return session;
}

void Puzzles::resume(const files::JsonNode& session) {
    m_file.resume(session["file"]);
    m_editedName = session["edited"].text();
    m_endless.setProperty("seed", session["seed"].text());
    m_endless.setProperty("difficulty", session["difficulty"].whole(minSalt, maxSalt));
    const files::JsonNode playing = session["playing"];
    if (!playing.exists())
        return turnTo(session["view"].text() == u"edit" ? u"edit"_s : u"map"_s);
    QStringList warnings;
    const LevelFile level = readLevel(playing["level"], warnings);
    begin(static_cast<From>(playing["source"].whole(0, static_cast<int>(From::Editor))), level,
          playing["name"].text(),
          LevelProgress{.placed = readPieces(playing["placed"], maxInventory, warnings),
                        .starsAtRisk = playing["starsAtRisk"].whole(0, mostStars - 1)});
}

void Puzzles::goOn() {
    if (m_source == From::Endless)
        m_endless.generateNext();
    else if (m_number > 0 && m_number < m_names.size())
        play(m_number + 1);
    else
        goBack();
}

void Puzzles::goBack() {
    turnTo(isTrying() && m_view == u"play" ? u"edit"_s : u"map"_s);
}

void Puzzles::editNew() {
    edit(newLevel(), {});
}

void Puzzles::editThis() {
    if (m_source == From::Shelf)
        edit(m_game.file(), {}, m_name);
    else if (m_game.isSolved())
        edit(withSolution(m_game.file(), m_game.placed()), m_origin);
    else
        edit(withSolutionHidden(m_game.file()), {});
}

void Puzzles::tryEdited() {
    begin(From::Editor, m_bench.file());
}

void Puzzles::begin(From source, const LevelFile& level, const QString& name, LevelProgress left) {
    m_source = source;
    m_name = name;
    m_number = source == From::Campaign ? static_cast<int>(m_names.indexOf(name)) + 1 : 0;
    m_origin = {};
    // Another tab may have played it since, and what is kept is then the later.
    if (keepsProgress())
        left = m_progress.of(name);
    m_game.start(level, left.placed, left.starsAtRisk);
    turnTo(u"play"_s);
}

void Puzzles::edit(const LevelFile& level, const platform::FileOrigin& origin,
                   const QString& shelfName) {
    turnTo(u"edit"_s);
    m_file.replace(origin, [this, level, shelfName] {
        m_editedName = shelfName;
        m_bench.load(level);
        emit changed();
    });
}

void Puzzles::turnTo(const QString& view) {
    m_endless.cancel();
    m_view = view;
    emit changed();
}

void Puzzles::noteMove() {
    if (isTrying() && m_game.isSolved() && !m_bench.isProved())
        m_bench.adopt(m_game.placed());
    if (keepsProgress()) {
        const int lost = mostStars - m_game.stars();
        m_progress.keep(m_name, {m_game.isSolved(), m_game.placed(), lost, lost});
        listLevels();
    }
}

void Puzzles::listLevels() {
    int index = 0;
    for (std::size_t world = 0; const World& each : campaignWorlds()) {
        QList<LevelRow> rows;
        for (; rows.size() < each.count; ++index)
            rows.append({index + 1, m_names.at(index), m_titles.at(index),
                         m_progress.of(m_names[index]).stars()});
        m_levels[world++]->set(rows);
    }
    emit changed();
}

} // namespace fanlight::puzzle
