#pragma once

#include "optics/curve.h"
#include "optics/scene.h"
#include "optics/solid/profile.h"
#include "optics/solid/texture.h"
#include "optics/vec3.h"

// A bench in three dimensions. docs/code/solid.md says how it is traced.
namespace fanlight::optics::solid {

/// What is seen of a face that stops light.
struct Paint {
    enum class Kind : std::uint8_t {
        Dull,     ///< Black, unless the room's light is on.
        Housing,  ///< The same, but with the room's light on its near half is cut away.
        Luminous, ///< It gives off its colour.
    };
    /// How a texture's two coordinates are found.
    enum class Wrap : std::uint8_t {
        Flat,       ///< To the right and up, as seen from where the face's axis points.
        EitherSide, ///< The same, but print reads the right way round from behind too.
        Round,      ///< By the direction of the normal. See `directionOnBall`.
        Lengthwise, ///< How squarely the face is seen, and the place along its axis.
    };
    Rgb colour{0.1, 0.1, 0.11};
    Kind kind = Kind::Dull;
    SharedTexture texture;
    Wrap wrap = Wrap::Flat;
    Spectrum light; ///< What lights it, or what it gives off.
    Polarisation polarisation = Polarisation::None;
    friend bool operator==(const Paint&, const Paint&) = default;
};

[[nodiscard]] inline Paint luminous(SharedTexture texture, Paint::Wrap wrap = Paint::Wrap::Flat,
                                    Rgb colour = white) {
    return {colour, Paint::Kind::Luminous, std::move(texture), wrap};
}

/// The direction that a point of a round texture stands for. The top of the ball is in the middle.
[[nodiscard]] Vec3 directionOnBall(Vec2 point);

/// A surface with no thickness, which acts as a Film does in the flat tracer.
struct Skin {
    Coating coating;
    Finish finish;
    friend bool operator==(const Skin&, const Skin&) = default;
};

/// A face of glass. `outward` is 1 if the face's normal points out of it, −1 if in, and 0 if that
/// changes along the face.
struct Bare {
    int volume = 0;
    int outward = 1;
    friend bool operator==(const Bare&, const Bare&) = default;
};

using Covering = std::variant<Paint, Skin, Bare>;

struct Face {
    enum class Form : std::uint8_t {
        Turned,   ///< Its profile about its axis, between the radii `from` and `to`.
        Extruded, ///< Its profile from `from` to `to` along `across`, and `depth` to each side.
        Tube,     ///< From `from` to `to` along its axis, with the radii `depth` and `farRadius`.
        Lid,      ///< The end of an extruded outline.
    };
    Form form = Form::Turned;
    Vec3 origin;
    Vec3 axis; ///< At the vertex, the normal points the other way.
    Profile profile;
    double from = 0;
    double to = 1;
    Covering covering;
    double depth = 0;
    double farRadius = 0;
    Vec3 across = acrossOf(axis); ///< It is also the way up for a texture.
    double holeOffset = 0;        ///< Along `across`, for the hole in a flat, turned face.
    int outline = -1;             ///< Of a lid, an index among the world's.
    Vec2 parameters;              ///< Of a fitted curve, at `from` and `to`.
    friend bool operator==(const Face&, const Face&) = default;
};

/// A lens. Beyond its clear radius, a face is flat.
struct Turning {
    struct End {
        Profile profile;
        double clearRadius = 1;

        [[nodiscard]] double sagAt(double height) const {
            return profile.sagAt(std::min(height, clearRadius));
        }
        friend bool operator==(const End&, const End&) = default;
    };
    Vec3 origin; ///< The vertex of its front.
    Vec3 axis;
    End front;
    End back;
    double thickness = 0;

    [[nodiscard]] double radius() const { return std::max(front.clearRadius, back.clearRadius); }
    friend bool operator==(const Turning&, const Turning&) = default;
};

struct Extrusion {
    int outline = 0;
    double depth = 1;
    friend bool operator==(const Extrusion&, const Extrusion&) = default;
};

struct Volume {
    std::variant<Turning, Extrusion> form;
    Glass glass;
    friend bool operator==(const Volume&, const Volume&) = default;
};

/// A picture that lies in the plane of the page, and adds its light to whatever passes through.
struct Slice {
    Box box;
    SharedTexture texture;
    friend bool operator==(const Slice&, const Slice&) = default;
};

struct World {
    std::vector<Face> faces;
    std::vector<Volume> volumes; ///< In the order that `overlap` goes by.
    std::vector<Shape> outlines;
    Overlap overlap = Overlap::Later;
    std::optional<Paint> sky;
    bool isRoomLit = false;
    Slice slice;

    /// It reaches `depth` to each side of the page. By default it is as deep as it is long.
    void addExtruded(const Body& body, std::optional<double> depth = {});
    void addExtruded(const Shape& shape, const Covering& covering, double depth);
    /// A line, an arc or a parabola, about its own axis.
    void addTurned(const Body& body);
    /// Only the clear part of a face lets light through. A black rim is cut away if the room is
    /// lit.
    void addLens(const Turning& lens, const Glass& glass, bool hasBlackRim = false);
    /// With `inner`, it is a ring.
    Face& addDisc(Vec3 centre, Vec3 axis, double radius, const Covering& covering,
                  double inner = 0);
    void addBall(Vec3 centre, double radius, const Paint& paint);
    void addTube(Vec3 from, Vec3 to, double radius, double farRadius, const Paint& paint);
    /// A flat rectangle with these half-sides. It is seen the right way round from `right × up`.
    void addCard(Vec3 centre, Vec3 right, Vec3 up, const Covering& covering);
    friend bool operator==(const World&, const World&) = default;
};

/// A piece of an outline as an extruded face. Its normal points to the curve's right.
[[nodiscard]] Face faceAlong(const Curve& curve);

} // namespace fanlight::optics::solid
