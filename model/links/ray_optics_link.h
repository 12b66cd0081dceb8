#pragma once

#include <QByteArray>
#include <QString>

namespace fanlight::model {

/// Whether the text after a link's "#" is a scene that Ray Optics Simulation has packed.
[[nodiscard]] bool isRayOpticsFragment(const QString& fragment);

/// The scene, as the JSON of its file. Throws InputError.
[[nodiscard]] QByteArray rayOpticsFileIn(const QString& fragment);

} // namespace fanlight::model
