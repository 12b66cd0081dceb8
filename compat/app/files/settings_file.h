#pragma once

#include "app/platform/settings_file.h"

// Deprecated: new code should include the first header above.
namespace fanlight::files {

using platform::settingsVersion, platform::readSettings, platform::writeSettings,
    platform::settingsFormat, platform::vetSettings;

} // namespace fanlight::files
