#pragma once

#include "app/duel/recording.h"

namespace fanlight::cli {

/// What `duel` and `replay` both print.
void printMatch(const duel::RecordedMatch& played);

} // namespace fanlight::cli
