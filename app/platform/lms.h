#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace fanlight::platform {

/// A learning management system, such as Moodle, through SCORM 1.2. The last two return whether it
/// took what it was given.
struct Lms {
    std::function<QString(const QString& name)> get;
    std::function<bool(const QString& name, const QString& value)> set;
    std::function<bool()> commit;
};

/// The one that has opened this page, if there is one.
[[nodiscard]] std::optional<Lms> connectToLms();

} // namespace fanlight::platform
