#pragma once

#include "app/kit/subject.h"
#include "model/links/link.h"

// Links to what the window shows.
namespace fanlight::shell {

class Shell;

[[nodiscard]] model::Link linkTo(const kit::Subject& subject);

/// The page alone, with any level of the campaign. It is what an address bar shows.
[[nodiscard]] model::Link linkToPage(Shell& shell);

/// The same, or the scene, level or lesson that is open on that page.
[[nodiscard]] model::Link linkToContents(Shell& shell);

} // namespace fanlight::shell
