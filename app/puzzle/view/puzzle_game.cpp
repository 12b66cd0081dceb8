#include "app/puzzle/view/puzzle_game.h"

#include "app/puzzle/handling.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/piece_names.h"
#include "app/render/viewport.h"

namespace fanlight::puzzle {

void PuzzleGame::start(LevelFile file, const Pieces& placed) {
    m_file = std::move(file);
    const bool allowed = leftOver(inventoryOf(m_file.level), placed) && allFit(board(), placed);
    m_history.restart(allowed ? placed : Pieces());
    m_held.reset();
    m_hint.reset();
    // A level that was left solved is not celebrated again.
    m_solved = true;
    m_celebration = 1;
    showCommitted();
    emit started();
}

QString PuzzleGame::tally() const {
    return tr("%L1 of %L2 lit")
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

chapters::Diagram PuzzleGame::diagram(bool turning) const {
    chapters::Diagram diagram = boardDiagram(board(), m_placed, m_lighting);
    if (m_hint)
        drawGhost(diagram, *m_hint, chapters::Role::Accent);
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
    if (!leftOver(inventoryOf(m_file.level), more))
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
    if (drawn && m_hint && m_hint->isLike(piece) && distance(place, m_hint->at) < 0.12)
        piece = *m_hint;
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
    const bool hinted = m_hint && idOf(*m_hint) == id;
    if (take(id, hinted ? m_hint.value().at : stage.centre())) {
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
    m_placed.clear();
    m_hint.reset();
    commit();
    revert();
}

void PuzzleGame::hint() {
    m_hint = m_solved ? std::nullopt : hintFor(m_file.level, m_placed);
    emit changed();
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
    if (m_hint && (m_solved || std::ranges::any_of(m_placed, [&](const Piece& piece) {
                       return coincide(piece, m_hint.value());
                   })))
        m_hint.reset();
    relight();
    emit moved();
}

void PuzzleGame::relight() {
    m_lighting = Lighting(board(), m_placed);
    const Pieces all = inventoryOf(m_file.level);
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
