#include "app/puzzle/view/piece_names.h"

#include "app/puzzle/formats/level_file.h"
#include "app/puzzle/formats/texts.h"
#include "model/text/words.h"

namespace fanlight::puzzle {

using model::number;

QString idOf(const Piece& piece) {
    return QString::fromLatin1(piece.type().word) + u'/' +
           (piece.kind == Kind::Polariser ? QString::number(piece.axis)
                                          : hueWords()[static_cast<int>(piece.hue)]);
}

std::optional<Piece> pieceWithId(const QString& id) {
    const auto type = std::ranges::find_if(pieceTypes(), [&](const PieceType& it) {
        return id.section(u'/', 0, 0) == QLatin1StringView(it.word);
    });
    if (type == pieceTypes().end())
        return std::nullopt;
    const QString detail = id.section(u'/', 1, 1);
    const auto hue = type->kind == Kind::Polariser ? 0 : hueWords().indexOf(detail);
    if (hue < 0 || hue == static_cast<int>(Hue::Dark) || (type->kind == Kind::Filter) == (hue == 0))
        return std::nullopt;
    return Piece{type->kind,
                 static_cast<Hue>(hue),
                 {},
                 type->firstAngle,
                 std::clamp(detail.toInt(), 0, 179)};
}

std::optional<Hue> hueIn(const QString& id, const QString& thing) {
    const auto hue = hueWords().indexOf(id.section(u'/', 1));
    return id.section(u'/', 0, 0) == thing && hue >= 0 ? std::optional(static_cast<Hue>(hue))
                                                       : std::nullopt;
}

QString nameOf(const Piece& piece) {
    if (piece.kind == Kind::Filter)
        return std::array{tr("Red filter"),    tr("Green filter"), tr("Blue filter"),
                          tr("Yellow filter"), tr("Cyan filter"),  tr("Magenta filter")}
            .at(static_cast<int>(piece.hue) - 1);
    return piece.kind == Kind::Polariser ? tr("Polariser %L1°").arg(piece.axis)
                                         : tr(piece.type().title);
}

QString nameOf(Hue hue) {
    return std::array{tr("White"),  tr("Red"),  tr("Green"),   tr("Blue"),
                      tr("Yellow"), tr("Cyan"), tr("Magenta"), tr("Dark")}
        .at(static_cast<int>(hue));
}

QString targetName(Hue hue) {
    return std::array{tr("White target"),   tr("Red target"),    tr("Green target"),
                      tr("Blue target"),    tr("Yellow target"), tr("Cyan target"),
                      tr("Magenta target"), tr("Dark target")}
        .at(static_cast<int>(hue));
}

QString shortfallOf(const Target& target, const Reading& reading) {
    if (reading.isLit())
        return {};
    if (target.hue == Hue::Dark)
        return tr("must stay dark");
    if (reading.amount < 0.3)
        return {};
    if (reading.purity >= 1)
        return tr("too faint");
    switch (target.hue) {
    case Hue::White: return tr("needs every colour");
    case Hue::Yellow: return tr("needs red and green, no blue");
    case Hue::Cyan: return tr("needs green and blue, no red");
    case Hue::Magenta: return tr("needs red and blue, no green");
    default: return tr("too mixed");
    }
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
        QString state = shortfallOf(target, reading);
        if (state.isEmpty())
            state = target.hue == Hue::Dark             ? tr("dark")
                    : reading.isLit()                   ? tr("lit")
                    : lighting.warmthOf(board, i) > 0.2 ? tr("warm")
                                                        : tr("dark");
        sentences << tr("%1 at %2: %3.").arg(targetName(target.hue), at(target.at), state);
    }
    for (const std::span<const Piece> pieces : {placed, std::span(board.fixed)})
        for (const Piece& piece : pieces)
            sentences << tr("%1 at %2, turned %3°.")
                             .arg(nameOf(piece), at(piece.at), number(piece.angle, 0));
    for (const Source& source : board.sources)
        sentences << tr("%1 light starts at %2, heading %3°.")
                         .arg(nameOf(source.hue), at(source.at), number(source.aim, 0));
    for (const Line& wall : board.walls)
        sentences << tr("A wall from %1 to %2.").arg(at(wall.from), at(wall.to));
    return sentences.join(u' ');
}

} // namespace fanlight::puzzle
