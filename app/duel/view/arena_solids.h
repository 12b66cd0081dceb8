#pragma once

#include "app/duel/arena.h"
#include "app/meshes/mesh.h"

// The arena's furniture as shaded faces, for the 3D view.
namespace fanlight::duel {

/// The floor's tiles, and the mirrored walls round them.
void addRoom(meshes::Mesh& solids, meshes::Mesh& panes, const optics::Box& walls, QVector3D camera);
/// Glass is cut like a gem. Mirrors and rocks are opaque. Far crystals must be added first.
void addCrystal(meshes::Mesh& solids, meshes::Mesh& panes, const Crystal& crystal,
                QVector3D camera);

} // namespace fanlight::duel
