#pragma once

#include <QJsonObject>

namespace fanlight::scene {

/// A scene that they saved before May 2024, with the names that version 5 has for everything.
[[nodiscard]] QJsonObject withVersion5Names(QJsonObject scene);

} // namespace fanlight::scene
