#pragma once

#include "optics/scene.h"

#include <span>

// The kinds of piece. A new one is a name in Kind, and a row of the table in pieces.cpp.
namespace fanlight::puzzle {

using optics::Line;
using optics::Vec2;

enum class Hue : std::uint8_t {
    White,
    Red,
    Green,
    Blue,
    Yellow,
    Cyan,
    Magenta,
    Dark, ///< Only a target has this hue, and no light may reach it.
};

/// Whether light of a hue has red, green or blue in it.
[[nodiscard]] bool includes(Hue hue, Hue primary);
/// Whether it is two of those three.
[[nodiscard]] constexpr bool isMixture(Hue hue) {
    return hue == Hue::Yellow || hue == Hue::Cyan || hue == Hue::Magenta;
}

enum class Kind : std::uint8_t {
    Mirror,
    Prism,
    Corner,
    Splitter,
    Filter,
    Lens,
    Polariser,
    Grating,
    Block,
    Rod,
    FineSplitter, ///< It is so flat that the beams it parts can interfere.
    HalfDelay,
    QuarterDelay,
    WavePlate
};

struct Piece;

struct PieceType {
    enum class Form : std::uint8_t {
        Reflector, ///< A thin piece that turns a beam.
        Sheet,     ///< A thin piece that is stood across a beam, which carries on through it.
        Glass
    };
    Kind kind;
    const char* word;  ///< In files.
    const char* title; ///< It is still to be translated, and is empty if it depends on the piece.
    Form form;
    double reach;      ///< The radius of its bounding circle.
    double firstAngle; ///< At which it does something to a level beam, in degrees.
    optics::Body (*body)(const Piece&);
    double period = 180;   ///< The turn that leaves it as it was.
    bool isSubtle = false; ///< What it is good for cannot be told from one beam.
};

[[nodiscard]] std::span<const PieceType> pieceTypes();

struct Piece {
    Kind kind = Kind::Mirror;
    Hue hue = Hue::White; ///< What a filter passes.
    Vec2 at;
    double angle = 0; ///< In degrees. A thin piece lies along it.
    int axis = 0;     ///< A polariser's, in degrees from upright, which is out of the screen.

    [[nodiscard]] bool isLike(const Piece& other) const {
        return kind == other.kind && hue == other.hue && axis == other.axis;
    }
    [[nodiscard]] const PieceType& type() const {
        return *std::ranges::find(pieceTypes(), kind, &PieceType::kind);
    }
    [[nodiscard]] bool isGlass() const { return type().form == PieceType::Form::Glass; }
    [[nodiscard]] double reach() const { return type().reach; }
    [[nodiscard]] optics::Body body() const { return type().body(*this); }
    [[nodiscard]] Line line() const;
    friend bool operator==(const Piece&, const Piece&) = default;
};

inline constexpr double rodHalfWidth = 0.12;

[[nodiscard]] optics::Film filterOn(const Line& line, Hue hue);

} // namespace fanlight::puzzle
