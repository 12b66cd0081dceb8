#pragma once

#include "model/files/storage.h"
#include "model/import/any_scene.h"
#include "tests/support/paths.h"

namespace fanlight::tests {

/// A scene in centimetres, from the JSON of its objects. Single quotes stand for double ones.
inline scene::Document benchOf(const QString& objects, const char* unit = "cm",
                               const char* parameters = "") {
    const QString text =
        QString("{'format': 'fanlight-scene', 'version': 2, 'unit': '%1', 'parameters': [%2], "
                "'limits': {'maxDepth': 200, 'minPower': 1e-9}, 'objects': [%3]}")
            .arg(unit, parameters, objects);
    return scene::parseScene(QString(text).replace('\'', '"').toUtf8(), "test").document;
}

inline scene::Document starter(const char* name) {
    return scene::parseScene(files::readFile(inSource("resources/scenes/en/%1.json").arg(name)),
                             name)
        .document;
}

} // namespace fanlight::tests
