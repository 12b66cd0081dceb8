#pragma once

#include "model/scene/measurement.h"

#include <QJsonArray>

// What `trace` and `wave` both print.
namespace fanlight::cli {

[[nodiscard]] QJsonArray jsonOfReadings(const scene::Document& document,
                                        const std::vector<scene::Measurement::Reading>& readings);
void printProfile(const scene::Measurement::Reading& reading);
[[noreturn]] void refuseMissingDetector(const QString& scene);

} // namespace fanlight::cli
