#include "app/puzzle/view/puzzle_sketch.h"

#include "app/kit/painting/diagram_painter.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/campaign.h"
#include "app/puzzle/view/piece_names.h"

#include <QPainter>

namespace fanlight::puzzle {

using namespace kit;

void PuzzleSketch::paintSubject(QPaintDevice& device) {
    model::Diagram diagram{.view = optics::Box{}.grown(0.34)};
    if (!m_level.isEmpty()) {
        Level level = m_shelf ? m_shelf->levelNamed(m_level).level : campaignLevel(m_level).level;
        if (!m_solved)
            level.solution.clear();
        diagram = boardSketch(level.board, level.solution);
    } else if (std::optional<Piece> piece = pieceWithId(m_offer)) {
        if (piece->kind == Kind::Lens)
            piece->angle = 30;
        diagram.view = optics::Box{}.grown(piece->reach() > 0.5 ? 0.55 : 0.34);
        drawPiece(diagram, *piece, true);
    } else if (const std::optional<Hue> light = hueIn(m_offer, u"light"_s)) {
        diagram.view = optics::Box{}.grown(0.17);
        drawSource(diagram, {{0.13, 0}, 0, *light});
    } else if (const std::optional<Hue> hue = hueIn(m_offer, u"target"_s)) {
        diagram.view = optics::Box{}.grown(0.17);
        drawTarget(diagram, {{}, *hue}, *hue == Hue::Dark);
    } else {
        drawWall(diagram, {{-0.3, 0}, {0.3, 0}});
    }
    QPainter painter(&device);
    paintDiagram(painter, diagram, render::Viewport::fitting(diagram.view, size()),
                 (m_level.isEmpty() ? 0.7 : 0.45) * unit());
}

} // namespace fanlight::puzzle
