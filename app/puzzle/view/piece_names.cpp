#include "app/puzzle/view/piece_names.h"

#include "app/puzzle/formats/level_file.h"
#include "app/puzzle/formats/texts.h"
#include "chapters/figure/words.h"

namespace fanlight::puzzle {

using chapters::number;

QString idOf(const Piece& piece) {
    return kindWords()[static_cast<int>(piece.kind)] + u'/' +
           hueWords()[static_cast<int>(piece.hue)];
}

std::optional<Piece> pieceWithId(const QString& id) {
    const auto kind = kindWords().indexOf(id.section(u'/', 0, 0));
    const auto hue = hueWords().indexOf(id.section(u'/', 1, 1));
    if (kind < 0 || hue < 0 || (static_cast<Kind>(kind) == Kind::Filter) == (hue == 0))
        return std::nullopt;
    Piece piece{static_cast<Kind>(kind), static_cast<Hue>(hue)};
    // At an angle where it does something to a level beam.
    piece.angle = piece.kind == Kind::Filter || piece.kind == Kind::Lens ? 90
                  : piece.isGlass()                                      ? 0
                                                                         : 45;
    return piece;
}

std::optional<Hue> targetHueOf(const QString& id) {
    const auto hue = hueWords().indexOf(id.section(u'/', 1));
    return id.startsWith(u"target/") && hue >= 0 ? std::optional(static_cast<Hue>(hue))
                                                 : std::nullopt;
}

QString nameOf(const Piece& piece) {
    if (piece.kind == Kind::Filter)
        return std::array{tr("Red filter"), tr("Green filter"),
                          tr("Blue filter")}[static_cast<int>(piece.hue) - 1];
    return std::array{tr("Mirror"),   tr("Prism"), tr("90° prism"),
                      tr("Splitter"), QString(),   tr("Lens")}[static_cast<int>(piece.kind)];
}

QString targetName(Hue hue) {
    return std::array{tr("White target"), tr("Red target"), tr("Green target"),
                      tr("Blue target")}[static_cast<int>(hue)];
}

QString shortfallOf(const Target& target, const Reading& reading) {
    if (reading.isLit() || reading.amount < 0.3)
        return {};
    if (reading.purity >= 1)
        return tr("too faint");
    return target.hue == Hue::White ? tr("needs every colour") : tr("too mixed");
}

QString describe(const Board& board, std::span<const Piece> placed, const Lighting& lighting) {
    const auto at = [](Vec2 place) {
        //: Coordinates on the board. They follow "at", "from" or "to" in the sentences below.
        return tr("%1 across, %2 up").arg(number(place.x, 2), number(place.y, 2));
    };
    QStringList sentences;
    for (std::size_t i = 0; i < board.targets.size(); ++i) {
        const Target& target = board.targets[i];
        const Reading& reading = lighting.readings()[i];
        const QString sentence = reading.isLit() ? tr("%1 at %2: lit.")
                                 : shortfallOf(target, reading).isEmpty()
                                     ? (lighting.warmthOf(board, i) > 0.2 ? tr("%1 at %2: warm.")
                                                                          : tr("%1 at %2: dark."))
                                 : reading.purity >= 1      ? tr("%1 at %2: too faint.")
                                 : target.hue == Hue::White ? tr("%1 at %2: needs every colour.")
                                                            : tr("%1 at %2: too mixed.");
        sentences << sentence.arg(targetName(target.hue), at(target.at));
    }
    for (const std::span<const Piece> pieces : {placed, std::span(board.fixed)})
        for (const Piece& piece : pieces)
            sentences << tr("%1 at %2, turned %3°.")
                             .arg(nameOf(piece), at(piece.at), number(piece.angle, 0));
    sentences
        << tr("The light starts at %1, heading %2°.").arg(at(board.source), number(board.aim, 0));
    for (const Line& wall : board.walls)
        sentences << tr("A wall from %1 to %2.").arg(at(wall.from), at(wall.to));
    return sentences.join(u' ');
}

} // namespace fanlight::puzzle
