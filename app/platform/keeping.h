#pragma once

#include <QString>
#include <memory>

// Where things are kept between runs, and how several windows share that place.
namespace fanlight::platform {

[[nodiscard]] QString usualSettingsFile();

/// Why something could not be kept, for a person to read. `cause` is what the file system said.
[[nodiscard]] QString whyNotKept(const QString& cause);

/// It is held until the last copy goes, or the program ends in any way.
using Lock = std::shared_ptr<void>;

/// Null when it cannot be taken.
Lock takeLock(const QString& path);
[[nodiscard]] bool isLocked(const QString& path);

} // namespace fanlight::platform
