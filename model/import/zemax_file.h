#pragma once

#include "model/scene/document.h"

// Zemax's text files of centred lenses. docs/scene-format.md says what is read.
namespace fanlight::scene {

/// By its first lines alone.
[[nodiscard]] bool isZemax(const QByteArray& bytes);

struct ZemaxLens {
    Document document;      ///< The lens on a camera, with something to look at.
    double unitsPerOwn = 1; ///< A file in inches becomes a scene in millimetres.
};

/// Throws InputError, naming `source` and whatever cannot be used.
[[nodiscard]] ZemaxLens readZemax(const QByteArray& bytes, const QString& source,
                                  QStringList& warnings);

} // namespace fanlight::scene
