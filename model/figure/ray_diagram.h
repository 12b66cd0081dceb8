#pragma once

#include "model/figure/apparatus.h"
#include "model/scene/images/imaging.h"

namespace fanlight::model {

/// Enough decimals for three figures, and at least one, so that a small length can be read too.
[[nodiscard]] int decimalsOfLength(std::optional<double> length);
/// The same for two figures, and at least two.
[[nodiscard]] int decimalsOfRatio(std::optional<double> ratio);
/// A length with those decimals and no unit. An empty one is infinite.
[[nodiscard]] QString lengthText(std::optional<double> length);

/// An object on the axis, to the left of an ideal lens or mirror at the origin. Lengths are in
/// centimetres, and real is positive.
class RayDiagram {
public:
    struct Setup {
        Box view;
        double focalLength = 1; ///< At zero there is no lens or mirror.
        double objectDistance = 2;
        double objectHeight = 1;
        double halfAperture = 1;
        bool isMirror = false;
        Sprite look = Sprite::Candle;
    };

    explicit RayDiagram(const Setup& setup);

    /// Both are empty if the rays leave parallel.
    [[nodiscard]] std::optional<double> imageDistance() const;
    [[nodiscard]] std::optional<double> magnification() const;

    /// Has the first `rays` of the three principal rays and, if enough light is drawn to find it,
    /// the image.
    [[nodiscard]] Diagram draw(int rays, bool shadesAllLight) const;
    void drawDistances(Diagram& diagram) const;
    [[nodiscard]] const scene::Document& bench() const { return m_imaging.given(); }
    /// The usual readouts, sentence and equation, for a candle whose true height is `height`.
    [[nodiscard]] FigureOutput show(const Diagram& diagram, double height) const;

private:
    [[nodiscard]] Vec2 tip() const { return {-m_setup.objectDistance, m_setup.objectHeight}; }
    void drawFoci(Diagram& diagram) const;
    void drawImage(Diagram& diagram, Vec2 top) const;
    [[nodiscard]] QString describe() const;

    Setup m_setup;
    scene::Imaging m_imaging;
    std::optional<Vec2> m_image; ///< Of the object's tip.
};

} // namespace fanlight::model
