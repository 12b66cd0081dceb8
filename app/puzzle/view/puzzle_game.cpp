#include "app/puzzle/view/puzzle_game.h"

#include "app/puzzle/handling.h"
#include "app/puzzle/hinting.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/piece_names.h"
#include "app/render/viewport.h"

namespace fanlight::puzzle {

void PuzzleGame::start(LevelFile file, const Pieces& placed, int starsAtRisk) {
    m_starsAtRisk = starsAtRisk;
    m_step = Step::None;
    m_file = std::move(file);
    const bool allowed = leftOver(listInventory(m_file.level), placed) && allFit(board(), placed);
    m_history.restart(allowed ? placed : Pieces());
    m_held.reset();
    m_hint.reset();
    // A level that was left solved is not celebrated again.
    m_solved = true;
    m_celebration = 1;
    showCommitted();
    emit started();
}

QString PuzzleGame::note() const {
    if (m_solved && !m_file.insight.isEmpty())
        return m_file.insight.simplified();
    if (m_step == Step::None)
        return m_file.note.simplified();
    if (!m_hint && !m_file.idea.isEmpty())
        return m_file.idea.simplified();
    if (!m_hint)
        return tr("Work backwards. Pick a target, and follow each clear line from it to a beam. A "
                  "piece goes where they meet.");
    const bool inTray = std::ranges::count_if(listInventory(m_file.level), [&](const Piece& piece) {
                            return piece.isLike(m_hint.value());
                        }) > std::ranges::count_if(m_placed, [&](const Piece& piece) {
                            return piece.isLike(m_hint.value());
                        });
    if (m_step == Step::Place)
        return tr("%1: drop it on the outline, and it will turn to fit.").arg(nameOf(*m_hint));
    return (inTray ? tr("%1: one belongs somewhere in the ring.")
                   : tr("%1: move or turn one that you have placed. It belongs somewhere in the "
                        "ring."))
        .arg(nameOf(*m_hint));
}

PuzzleGame::Step PuzzleGame::nextStep() const {
    return m_hint ? Step::Place : m_step == Step::None ? Step::Idea : Step::Region;
}

QString PuzzleGame::nextHint() const {
    return nextStep() == Step::Idea     ? tr("Hint")
           : nextStep() == Step::Region ? tr("Roughly where?")
                                        : tr("Exactly where?");
}

int PuzzleGame::starsAtRiskAfter(Step step) const {
    return std::max(m_starsAtRisk, step == Step::Place ? 2 : 1);
}

QString PuzzleGame::tally() const {
    const bool anyDark = std::ranges::count(board().targets, Hue::Dark, &Target::hue) > 0;
    return (anyDark ? tr("%L1 of %L2 right") : tr("%L1 of %L2 lit"))
        .arg(std::ranges::count_if(m_lighting.readings(), &Reading::isLit))
        .arg(board().targets.size());
}

QString PuzzleGame::description() const {
    return (m_solved ? tr("Solved.") + u' ' : QString()) + describe(board(), m_placed, m_lighting);
}

optics::Picture PuzzleGame::picture(QSizeF size, double) const {
    optics::Picture picture = boardPicture(board(), m_placed, m_lighting,
                                           render::Viewport::fitting(stageInView, size).view());
    if (isCelebrating())
        addCelebration(picture, board(), m_celebration);
    return picture;
}

model::Diagram PuzzleGame::diagram(bool turning) const {
    model::Diagram diagram = boardDiagram(board(), m_placed, m_lighting);
    if (ghost() != nullptr)
        drawGhost(diagram, *ghost(), model::Role::Accent);
    else if (m_hint)
        diagram.outline(regionRound(*m_hint),
                        {.ink = model::Role::Accent, .width = 2, .fill = 0.07, .dashed = true});
    if (held() != nullptr)
        drawDial(diagram, *held(), turning);
    return diagram;
}

void PuzzleGame::hold(std::optional<int> piece) {
    if (std::exchange(m_held, piece) == piece)
        return;
    m_history.endRun();
    emit changed();
}

void PuzzleGame::holdNext(int step) {
    if (const int count = static_cast<int>(m_placed.size()); count > 0)
        hold((m_held.value_or(step > 0 ? -1 : 0) + count + step) % count);
}

bool PuzzleGame::take(const QString& id, Vec2 place) {
    std::optional<Piece> piece = pieceWithId(id);
    if (piece) {
        piece->at = place;
        piece = settled(*piece, board(), m_placed);
    }
    if (!piece)
        return false;
    Pieces more = m_placed;
    more.push_back(*piece);
    if (!leftOver(listInventory(m_file.level), more))
        return false;
    m_held = static_cast<int>(m_placed.size());
    m_placed = std::move(more);
    relight();
    return true;
}

void PuzzleGame::moveHeld(Vec2 place, bool drawn) {
    if (!m_held)
        return;
    Piece piece = m_placed[*m_held];
    piece.at = place;
    if (drawn && ghost() != nullptr && ghost()->isLike(piece) &&
        distance(place, ghost()->at) < 0.12)
        piece = *ghost();
    Pieces others = m_placed;
    others.erase(others.begin() + *m_held);
    m_placed[*m_held] = settled(piece, board(), others).value_or(m_placed[*m_held]);
    relight();
}

void PuzzleGame::turnHeld(double degrees) {
    if (!m_held)
        return;
    m_placed[*m_held].angle = degrees - 360 * std::floor(degrees / 360);
    relight();
}

void PuzzleGame::putBack() {
    if (!m_held)
        return;
    m_placed.erase(m_placed.begin() + *m_held);
    m_held.reset();
    relight();
}

void PuzzleGame::commit(const QString& run) {
    if (m_placed == m_history.current())
        return;
    m_history.record(m_placed, run);
    showCommitted();
}

void PuzzleGame::revert() {
    m_history.endRun();
    showCommitted();
}

void PuzzleGame::add(const QString& id) {
    const bool hinted = ghost() != nullptr && idOf(*ghost()) == id;
    if (take(id, hinted ? ghost()->at : stage.centre())) {
        moveHeld(held()->at, true);
        commit();
    }
}

void PuzzleGame::undo() {
    m_history.undo();
    showCommitted();
}

void PuzzleGame::redo() {
    m_history.redo();
    showCommitted();
}

void PuzzleGame::reset() {
    // Somebody who has solved a level may try again for a clean solve.
    if (m_solved && m_starsAtRisk > 0) {
        m_starsAtRisk = 0;
        m_history.restart({});
    }
    m_placed.clear();
    m_hint.reset();
    m_step = Step::None;
    commit();
    revert();
}

void PuzzleGame::hint() {
    if (m_solved)
        return;
    m_step = nextStep();
    if (m_step == Step::Region)
        m_hint = hintFor({.solution = solutionNear(m_file.level, m_placed)}, m_placed);
    m_starsAtRisk = starsAtRiskAfter(m_step);
    emit changed();
    emit moved();
}

void PuzzleGame::advance(double seconds) {
    constexpr double celebrationSeconds = 1.8;
    m_celebration = std::min(1.0, m_celebration + seconds / celebrationSeconds);
    emit changed();
}

void PuzzleGame::showCommitted() {
    if (m_placed.size() != m_history.current().size() || m_held >= std::ssize(m_placed))
        m_held.reset();
    m_placed = m_history.current();
    const bool was = std::exchange(m_solved, solves(board(), m_placed));
    if (m_solved && !was) {
        m_celebration = 0;
        m_held.reset();
    }
    if (m_solved || (m_hint && isFollowed(*m_hint))) {
        m_hint.reset();
        m_step = m_solved ? Step::None : Step::Idea;
    }
    relight();
    emit moved();
}

bool PuzzleGame::isFollowed(const Piece& hint) const {
    const auto fitsIn = [&](const Piece& piece) { return coincide(piece, hint); };
    if (std::ranges::any_of(m_placed, fitsIn))
        return true;
    // A piece in the ring may be just as good as the one that was meant.
    const optics::Circle ring = regionRound(hint);
    return m_step == Step::Region && std::ranges::any_of(m_placed, [&](const Piece& piece) {
               return piece.isLike(hint) && distance(piece.at, ring.centre) < ring.radius &&
                      std::ranges::count(solutionNear(m_file.level, m_placed), piece) > 0;
           });
}

void PuzzleGame::relight() {
    m_lighting = Lighting(board(), m_placed);
    const Pieces all = listInventory(m_file.level);
    const Pieces left = leftOver(all, m_placed).value();
    QList<InventoryRow> rows;
    for (const Piece& piece : all)
        if (rows.isEmpty() || rows.last().piece != idOf(piece))
            rows.append(
                {idOf(piece), nameOf(piece), static_cast<int>(std::ranges::count(left, piece))});
    m_inventory.set(rows);
    emit changed();
}

} // namespace fanlight::puzzle
