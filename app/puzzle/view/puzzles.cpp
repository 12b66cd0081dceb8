#include "app/puzzle/view/puzzles.h"

#include "app/puzzle/view/campaign.h"

using namespace Qt::StringLiterals;

namespace fanlight::puzzle {

using namespace kit;
using namespace bench;

namespace {

LevelFile newLevel() {
    return {.level = {{.source = {0.5, 1}, .targets = {{{4, 3}}}}}};
}

} // namespace

Puzzles::Puzzles(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_names(campaignNames()), m_progress(services),
      m_file(services,
             {u"level"_s, [this] { return m_bench.title(); },
              [this] { return m_bench.editor()->isModified(); },
              [this] { return writeLevel(m_bench.file()); },
              [this] { m_bench.editor()->markSaved(); },
              [this](const QByteArray& bytes, const QString& source) {
                  QStringList warnings;
                  m_bench.load(readLevel(files::JsonNode::parse(bytes, source), warnings), true);
              }},
             this) {
    for (const QString& name : m_names)
        m_titles << campaignLevel(name).title;
    listLevels();
    if (m_file.recover())
        m_view = u"edit"_s;
    else
        m_bench.load(newLevel());
    connect(m_bench.editor(), &Editor::historyChanged, &m_file, &WorkFile::touch);
    connect(m_bench.editor(), &Editor::refused, services.notices(), &Notices::showError);
    connect(&m_game, &PuzzleGame::moved, this, &Puzzles::noteMove);
    connect(&m_endless, &Endless::ready, this,
            [this](const LevelFile& level) { begin(Source::Endless, level); });
}

QString Puzzles::onward() const {
    if (m_source == Source::Endless || (m_number > 0 && m_number < m_names.size()))
        return tr("Next level");
    return isTrying() ? tr("Back to the editor") : tr("All levels");
}

QString Puzzles::standing() const {
    const auto solved = std::ranges::count_if(
        m_names, [&](const QString& name) { return m_progress.of(name).solved; });
    return tr("%L1 of %L2 solved").arg(solved).arg(m_names.size());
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
    begin(Source::File, level);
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
    begin(Source::Campaign, campaignLevel(m_names.at(number - 1)), number);
}

void Puzzles::goOn() {
    if (m_source == Source::Endless)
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
    edit(m_game.file(), m_origin);
}

void Puzzles::tryEdited() {
    begin(Source::Editor, m_bench.file());
}

void Puzzles::begin(Source source, const LevelFile& level, int number) {
    m_source = source;
    m_number = number;
    m_origin = {};
    m_game.start(level,
                 number > 0 ? m_progress.of(m_names[number - 1]).placed : PuzzleGame::Pieces());
    turnTo(u"play"_s);
}

void Puzzles::edit(const LevelFile& level, const platform::FileOrigin& origin) {
    turnTo(u"edit"_s);
    m_file.replace(origin, [this, level] { m_bench.load(level); });
}

void Puzzles::turnTo(const QString& view) {
    m_endless.cancel();
    m_view = view;
    emit changed();
}

void Puzzles::noteMove() {
    if (isTrying() && m_game.isSolved() && !m_bench.isProved())
        m_bench.adopt(m_game.placed());
    if (m_number > 0) {
        m_progress.keep(m_names[m_number - 1], {m_game.isSolved(), m_game.placed()});
        listLevels();
    }
}

void Puzzles::listLevels() {
    QList<LevelRow> rows;
    for (int index = 0; index < m_names.size(); ++index)
        rows.append(
            {index + 1, m_names[index], m_titles[index], m_progress.of(m_names[index]).solved});
    m_levels.set(rows);
    emit changed();
}

} // namespace fanlight::puzzle
