#pragma once

#include "app/meshes/camera_3d.h"
#include "app/meshes/mesh.h"

#include <QtQml/qqmlregistration.h>

namespace fanlight::meshes {

/// What a SpaceView shows: solid faces, clear faces, beams, and a camera.
class Space : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base")
    Q_PROPERTY(fanlight::meshes::Mesh* solids READ solids CONSTANT)
    Q_PROPERTY(fanlight::meshes::Mesh* panes READ panes CONSTANT)
    Q_PROPERTY(fanlight::meshes::Mesh* beams READ beams CONSTANT)
    Q_PROPERTY(QVector3D cameraPosition READ cameraPosition NOTIFY changed)
    Q_PROPERTY(QQuaternion cameraRotation READ cameraRotation NOTIFY changed)
    Q_PROPERTY(double fieldOfView READ fieldOfView CONSTANT)
    Q_PROPERTY(double parallelHeight READ parallelHeight NOTIFY changed)
    Q_PROPERTY(bool orthographic MEMBER m_orthographic NOTIFY changed)
    Q_PROPERTY(bool ribbon MEMBER m_ribbon NOTIFY changed)
    Q_PROPERTY(double solidShare MEMBER m_solidShare NOTIFY changed)
    Q_PROPERTY(double noise MEMBER m_noise NOTIFY changed)
    Q_PROPERTY(double seconds MEMBER m_seconds NOTIFY changed)
    Q_PROPERTY(bool needsKeeper READ needsKeeper CONSTANT)

public:
    /// See SpaceKeeper.qml. Qt 6.4 is better off without, as it then frees its pipelines.
    [[nodiscard]] static bool needsKeeper() { return QT_VERSION >= QT_VERSION_CHECK(6, 5, 0); }

    using QObject::QObject;

    [[nodiscard]] Mesh* solids() { return &m_solids; }
    [[nodiscard]] Mesh* panes() { return &m_panes; }
    [[nodiscard]] Mesh* beams() { return &m_beams; }
    [[nodiscard]] QVector3D cameraPosition() const { return m_camera3D.position; }
    [[nodiscard]] QQuaternion cameraRotation() const { return m_camera3D.rotation(); }
    [[nodiscard]] static double fieldOfView() { return Camera3D::fieldOfView; }
    /// How much an orthographic camera must take in to match the perspective one at its target.
    [[nodiscard]] double parallelHeight() const {
        return m_camera3D.position.distanceToPoint(m_camera3D.target) /
               Camera3D::focalLength({1, 1});
    }

signals:
    void changed();

protected:
    void submit() {
        m_solids.submit();
        m_panes.submit();
        m_beams.submit();
        emit changed();
    }

    Mesh m_solids;
    Mesh m_panes;
    Mesh m_beams;
    Camera3D m_camera3D{{0, 0, 1}, {}};
    bool m_orthographic = false;
    bool m_ribbon = false;
    double m_solidShare = 0; ///< Of each beam's radius.
    double m_noise = 0;
    double m_seconds = 0;
};

} // namespace fanlight::meshes
