#pragma once

#include "model/import/any_scene.h"
#include "model/scene/measurement.h"

#include <QRegularExpression>

namespace fanlight::tests {

/// Keys need no quotes here, and (1, 2) is a point.
inline scene::LoadedScene imported(const QString& objects, const QString& settings = {}) {
    QString text = "{version: 5, " + settings + " objs: [" + objects + "]}";
    text.replace(QRegularExpression(R"(\B\(([-\d.]+), ([-\d.]+)\))"), R"({x: \1, y: \2})");
    text.replace(QRegularExpression(R"(\b([A-Za-z]\w*):(?= ))"), R"("\1":)").replace('\'', '"');
    return scene::parseScene(text.toUtf8(), "theirs.json");
}

/// What a ray along +x brings to a detector at x = 500.
inline double passedBy(const QString& objects, const QString& settings = {},
                       double wavelength = 540) {
    const auto loaded =
        imported(QString("{type: 'SingleRay', p1: (0, 0), p2: (1, 0), wavelength: %1}, "
                         "{type: 'Detector', p1: (500, -100), p2: (500, 100)}, ")
                         .arg(wavelength) +
                     objects,
                 settings);
    return loaded.warnings.isEmpty()
               ? scene::Measurement(loaded.document).readings.at(0).found.power
               : -1;
}

inline QString slab(const char* more) {
    return QString("{type: 'Glass', path: [(100, -50), (200, -50), (200, 50), (100, 50)] %1}")
        .arg(more);
}

} // namespace fanlight::tests
