#pragma once

#include "optics/colour.h"

#include <QObject>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

#include <array>
#include <span>

namespace fanlight::meshes {

/// Triangles for a 3D view, gathered and then handed over at once.
class Mesh : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Space")

public:
    struct Vertex {
        QVector3D position;
        QVector3D from;
        QVector3D to;
        std::array<float, 4> colour{}; ///< The fourth is a face's opacity, or a beam's radius.
    };
    struct Beam {
        QVector3D from;
        QVector3D to;
        double radius = 0; ///< Where its density reaches zero.
        optics::Rgb colour;
        /// Its box is cut off at this height, where a floor would hide the far faces.
        float floor = -1e9F;
    };

    /// A convex or star-shaped face in one colour, which is already shaded and encoded.
    void addFace(std::span<const QVector3D> corners, optics::Rgb colour, double opacity = 1);
    /// A box round a beam. The beam's shader finds the beam inside it.
    void addBeam(const Beam& beam);
    /// A flat strip along a beam, turned as far toward `camera` as it can be.
    void addRibbon(const Beam& beam, QVector3D camera);
    /// Replaces what was shown with what has been added since the last time.
    void submit();
    /// Vertices, three to a triangle.
    [[nodiscard]] const QByteArray& submitted() const { return m_submitted; }

signals:
    void changed();

private:
    void addQuad(const std::array<QVector3D, 4>& corners, const Beam& beam);

    std::vector<Vertex> m_vertices;
    QByteArray m_submitted;
};

} // namespace fanlight::meshes
