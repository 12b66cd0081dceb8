#pragma once

#include "app/lab/fields.h"
#include "optics/scene.h"

#include <array>

namespace fanlight::lab {

using optics::Box;
using optics::Vec2;

enum class Kind : std::uint8_t {
    Laser,
    Beam,
    Point,
    Cone,
    Glass,
    Prism,
    Slab,
    HalfDisc,
    Lens,
    HalfPlane,
    Mirror,
    Dichroic,
    Splitter,
    Filter,
    Polariser,
    IdealLens,
    IdealMirror,
    Absorber,
    Aperture,
    Detector,
    Ruler,
    Protractor,
    Label,
    Sketch,
    Count,
};

/// How a kind's place is given.
enum class Form : std::uint8_t {
    Placed,  ///< By a point and an angle.
    Segment, ///< By two points.
    Region,  ///< By the corners of an outline, or by a centre and a radius.
    Any,     ///< As a segment or as a region.
    Stroke,  ///< By the points of an open path.
};

struct KindSpec {
    QString type; ///< As the file writes it.
    QString title;
    Form form = Form::Placed;
    std::vector<Field> fields;
};

[[nodiscard]] const KindSpec& specOf(Kind kind);

/// Anything on the bench.
struct Part {
    explicit Part(Kind kind = Kind::Laser);

    Kind kind;
    Vec2 at;          ///< Unused when there are points.
    double angle = 0; ///< In degrees, as it is saved, so that saving changes nothing.
    std::vector<Vec2> points;
    std::vector<double> bulges; ///< Empty, or one for each side of an outline.
    QString id;
    QString text;
    std::array<double, static_cast<std::size_t>(Field::Count)> numbers{};

    [[nodiscard]] double& operator[](Field field) {
        return numbers[static_cast<std::size_t>(field)];
    }
    [[nodiscard]] double operator[](Field field) const {
        return numbers[static_cast<std::size_t>(field)];
    }
    [[nodiscard]] int whole(Field field) const { return static_cast<int>((*this)[field]); }
    /// Its kind's fields, and its radius if it is round.
    [[nodiscard]] std::vector<Field> fields() const;
    [[nodiscard]] bool has(Field field) const;

    [[nodiscard]] bool isSource() const { return kind <= Kind::Cone; }
    [[nodiscard]] bool isGlass() const { return kind >= Kind::Glass && kind <= Kind::HalfPlane; }
    [[nodiscard]] bool isRound() const {
        return points.empty() && specOf(kind).form != Form::Placed;
    }
    [[nodiscard]] bool isSegment() const { return points.size() == 2 && bulges.empty(); }

    /// From and to its own frame, whose x axis points along `angle`.
    [[nodiscard]] Vec2 toWorld(Vec2 local) const;
    [[nodiscard]] Vec2 toLocal(Vec2 world) const;

    friend bool operator==(const Part&, const Part&) = default;
};

/// The point that a part turns about, and the direction that it faces in degrees.
[[nodiscard]] Vec2 pivotOf(const Part& part);
[[nodiscard]] double headingOf(const Part& part);

void shift(Part& part, Vec2 by);
void turn(Part& part, Vec2 pivot, double degrees);
/// About the origin.
void enlarge(Part& part, double factor);

} // namespace fanlight::lab
