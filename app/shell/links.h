#pragma once

#include "app/files/link.h"
#include "app/kit/subject.h"

// Links to what the window shows.
namespace fanlight::shell {

class Shell;

[[nodiscard]] files::Link linkTo(const kit::Subject& subject);

/// The page alone, with any level of the campaign. It is what an address bar shows.
[[nodiscard]] files::Link linkToPage(Shell& shell);

/// The same, or the scene, level or lesson that is open on that page.
[[nodiscard]] files::Link linkToContents(Shell& shell);

} // namespace fanlight::shell
