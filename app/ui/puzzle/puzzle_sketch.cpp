#include "app/ui/puzzle/puzzle_sketch.h"

#include "app/ui/painting/diagram_painter.h"
#include "app/ui/puzzle/board_drawing.h"
#include "app/ui/puzzle/campaign.h"
#include "app/ui/puzzle/level_parts.h"
#include "app/ui/puzzle/piece_names.h"

#include <QPainter>

namespace fanlight::ui {

PuzzleSketch::PuzzleSketch(QQuickItem* parent) : ImageItem(parent) {
    connect(this, &PuzzleSketch::subjectChanged, this, &QQuickItem::polish);
}

void PuzzleSketch::paint(QImage& image) {
    chapters::Diagram diagram{.view = optics::Box{}.grown(0.34)};
    if (!m_level.isEmpty()) {
        puzzle::Level level = campaignLevel(m_level).level;
        if (!m_solved)
            level.solution.clear();
        diagram = boardSketch(level.board, level.solution);
    } else if (std::optional<puzzle::Piece> piece = pieceWithId(m_offer)) {
        if (piece->kind == puzzle::Kind::Lens)
            piece->angle = 30;
        drawPiece(diagram, *piece, true);
    } else if (const std::optional<puzzle::Hue> hue = targetHueOf(m_offer)) {
        diagram.view = optics::Box{}.grown(0.17);
        drawTarget(diagram, {{}, *hue}, false);
    } else {
        drawWall(diagram, {{-0.3, 0}, {0.3, 0}});
    }
    QPainter painter(&image);
    paintDiagram(painter, diagram, render::Viewport::fitting(diagram.view, size()),
                 (m_level.isEmpty() ? 0.7 : 0.45) * unit());
}

} // namespace fanlight::ui
