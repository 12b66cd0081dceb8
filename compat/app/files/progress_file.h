#pragma once

#include "app/files/level_file.h"
#include "app/puzzle/formats/progress_file.h"

// Deprecated: new code should include the first header above.
namespace fanlight::files {

using puzzle::LevelProgress;
using puzzle::Progress;
using puzzle::progressVersion, puzzle::readProgress, puzzle::writeProgress;

} // namespace fanlight::files
