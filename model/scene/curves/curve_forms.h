#pragma once

#include "model/scene/element_base.h"
#include "optics/curve_fitting.h"

// The ways of giving a curve, each in a frame of its own.
namespace fanlight::scene {

/// What a curve is for. An area's is closed, and a surface's rays may use its parameter.
enum class CurveUse : std::uint8_t { Line, Area, Surface };

/// It has a focus at the origin, and a radius of 1 at its vertex, which is toward +x.
struct ConicForm {
    double eccentricity = 0.6;
    double sweep = 360; ///< In degrees, as seen from that focus.

    void describe(Fields& fields, CurveUse use);
    std::vector<optics::CurvePiece> pieces() const;
    /// The most that it can sweep before it leaves for infinity.
    double widestSweep() const;
    double cost() const { return 1; }
    bool operator==(const ConicForm&) const = default;
};

struct GraphForm {
    Formula y;
    std::optional<Formula> below; ///< An area lies between the two.
    double from = -1;
    double to = 1;
    double grain = 0; ///< As optics::CurvePiece has it.

    void describe(Fields& fields, CurveUse use);
    std::vector<optics::CurvePiece> pieces() const;
    double cost() const { return y.cost() + (below ? below->cost() : 0); }
    bool operator==(const GraphForm&) const = default;
};

struct ParametricForm {
    struct Piece {
        Formula x;
        Formula y;
        double from = 0;
        double to = 1;
        double step = 0; ///< As optics::CurvePiece has it.
        bool operator==(const Piece&) const = default;
    };
    std::vector<Piece> list;

    void describe(Fields& fields, CurveUse use);
    std::vector<optics::CurvePiece> pieces() const;
    double cost() const;
    bool operator==(const ParametricForm&) const = default;
};

/// Each point that it goes through is followed by two that it bends toward. If the last point is
/// one of those, it closes.
struct BezierForm {
    std::vector<Vec2> points;

    void describe(Fields& fields, CurveUse use);
    std::vector<optics::CurvePiece> pieces() const;
    double cost() const { return 1; }
    bool closes() const { return points.size() % 3 == 0; }
    /// The point on the curve that this one belongs to.
    std::size_t anchorOf(std::size_t point) const { return (point + 1) / 3 * 3 % points.size(); }
    /// A point on the curve takes its two neighbours with it.
    void move(std::size_t point, Vec2 to);
    /// Removes a point on the curve. For any other, it adds one in that stretch.
    void addOrRemove(std::size_t point);
    bool operator==(const BezierForm&) const = default;
};

using CurveForm = std::variant<ConicForm, GraphForm, ParametricForm, BezierForm>;

/// An example of the form with this index in CurveForm.
[[nodiscard]] CurveForm sampleCurve(std::size_t form, CurveUse use);

} // namespace fanlight::scene
