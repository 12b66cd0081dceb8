#pragma once

#include "model/drawing/ink.h"
#include "model/text/parameters.h"
#include "optics/drawing/picture.h"
#include "optics/solid/exposure.h"

#include <QScopedValueRollback>

#include <functional>

namespace fanlight::model {

using optics::Box;
using optics::Vec2;

/// What sort of fact a mark is. While a question is open, all but the given ones may be hidden.
enum class Fact : std::uint8_t {
    Given,    ///< The apparatus, and whatever the question states.
    Incident, ///< Light that has not met anything yet.
    Traced,   ///< Whatever follows from the light, such as a refracted ray or an image.
    Measured, ///< A value that is worked out from that.
};

struct Path {
    std::vector<Vec2> points;
    Style style;
    Fact fact = Fact::Traced;
};

/// A grid of colours, by rows from the top.
struct Raster {
    Box box;
    int columns = 1;
    std::vector<optics::Rgb> colours;
    bool smooth = true;
    std::vector<Vec2> clip; ///< If not empty, only what is inside this outline shows.
    /// In place of colours it may have one ink, which is laid on this thickly in each cell.
    Ink ink;
    std::vector<float> opacities;
    Fact fact = Fact::Traced;
};

/// A picture that is traced in three dimensions, at whatever size it is shown.
struct Sight {
    Box box;
    optics::Shared<optics::solid::Shot> shot;
    std::vector<Vec2> clip; ///< As a raster's.
    Fact fact = Fact::Traced;
};

/// A picture from a file, which lies under all the shapes.
struct Photo {
    QByteArray file; ///< PNG or JPEG.
    Vec2 centre;
    Vec2 size;
    optics::Radians angle = 0;
    double opacity = 1;
};

/// Text that stays where it is put, unlike a label. It may have several lines.
struct Writing {
    Vec2 at; ///< On the first line's baseline.
    QString text;
    Ink ink;
    double size = 14; ///< In pixels at normal size.
    optics::Radians angle = 0;
    double anchor = 0.5; ///< How far along each line `at` is.
    Fact fact = Fact::Traced;
};

struct Label {
    Vec2 at;
    QString text;
    Ink ink;
    Vec2 toward; ///< The side of `at` that it prefers; zero to sit on it. It moves if crowded.
    Fact fact = Fact::Measured;
};

/// What moving the pointer to a place in a diagram or a plot does to the figure's values.
using Drag = std::function<void(Vec2 place, Values& values)>;

struct Handle {
    Vec2 at;
    Drag drag;
};

/// A small picture that belongs to one of a scene's parts.
struct Inset {
    Box box;
    int part = 0;
};

/// Shapes in the plane, over traced light if there is any.
struct Diagram {
    Box view; ///< Always wholly in sight. More shows if the panel has another shape.
    QString title;
    std::optional<optics::Picture> light;
    bool needsDark = false;   ///< It is about how light looks on a screen, so no theme inks it.
    Fact fact = Fact::Traced; ///< Of the shapes that are drawn next.
    std::vector<std::variant<Path, Raster, Sight, Writing>> shapes;
    std::vector<Label> labels;
    std::vector<Handle> handles; ///< A press anywhere takes the nearest.
    std::vector<Photo> photos;
    std::vector<Inset> insets;

    template <class Shape>
    void add(Shape shape) {
        shape.fact = fact;
        shapes.emplace_back(std::move(shape));
    }
    void line(Vec2 from, Vec2 to, const Style& style) { path({from, to}, style); }
    void path(std::vector<Vec2> points, const Style& style) { add(Path{std::move(points), style}); }
    void outline(const optics::Shape& shape, const Style& style);
    void arc(Vec2 centre, double radius, optics::Radians from, optics::Radians to,
             const Style& style);
    /// A ship that fills the hull circle at `centre`.
    void ship(Vec2 centre, optics::Radians heading, Role role);
    /// The colours of the wavelengths from `low` to `high`, left to right.
    void spectrum(const Box& box, double low, double high,
                  const std::function<optics::Rgb(double)>& colourAt = swatchOf);
    /// A label is taken to be an answer, unless it says otherwise.
    void label(Vec2 at, const QString& text, const Ink& ink, Vec2 toward = {},
               Fact states = Fact::Measured) {
        labels.push_back({at, text, ink, toward, states});
    }
    void givenLabel(Vec2 at, const QString& text, const Ink& ink, Vec2 toward = {}) {
        label(at, text, ink, toward, Fact::Given);
    }
    /// A handle `reach` from `pivot` that sets `parameter` to its direction in degrees, less
    /// `zero`.
    void aimHandle(Vec2 pivot, optics::Radians angle, double reach, const char* parameter,
                   optics::Radians zero = 0);
    /// A handle at `at` for a parameter, which changes by `rate` for each unit that it is moved.
    void slideHandle(Vec2 at, Vec2 rate, const char* parameter, const Values& values);
};

/// While this lasts, the shapes that are added to a diagram are facts of one sort.
[[nodiscard]] inline QScopedValueRollback<Fact> drawAs(Fact fact, Diagram& diagram) {
    return QScopedValueRollback(diagram.fact, fact);
}

/// A ship's outline with its nose at +x, within the unit circle.
[[nodiscard]] const optics::Polygon& shipOutline();

} // namespace fanlight::model
