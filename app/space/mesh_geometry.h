#pragma once

#include "app/meshes/mesh.h"

#include <QQuick3DGeometry>

namespace fanlight::space {

/// A mesh as Quick3D takes it.
class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::meshes::Mesh* mesh MEMBER m_mesh WRITE setMesh NOTIFY meshChanged)

public:
    void setMesh(meshes::Mesh* mesh) {
        m_mesh = mesh;
        if (mesh == nullptr)
            return;
        connect(mesh, &meshes::Mesh::changed, this, &MeshGeometry::refresh);
        refresh();
    }

signals:
    void meshChanged();

private:
    void refresh() {
        using Vertex = meshes::Mesh::Vertex;
        clear();
        setStride(sizeof(Vertex));
        setVertexData(m_mesh->submitted());
        addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
        addAttribute(Attribute::NormalSemantic, offsetof(Vertex, from), Attribute::F32Type);
        addAttribute(Attribute::TangentSemantic, offsetof(Vertex, to), Attribute::F32Type);
        addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
        setBounds({-20, -20, -20}, {20, 20, 20});
        update();
    }

    meshes::Mesh* m_mesh = nullptr;
};

} // namespace fanlight::space
