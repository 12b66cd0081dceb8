#pragma once

#include "app/book/finder.h"

// What the search finds besides the chapters and the glossary.
namespace fanlight::shell {

/// The pages, figures, starters, parts and lessons. Opener::visit takes their targets.
[[nodiscard]] QList<book::FoundRow> listTargets();

} // namespace fanlight::shell
