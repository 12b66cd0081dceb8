#pragma once

#include <QString>

// The chapters as plain HTML, for screen readers and for browsers that cannot run the program.
// They lie in a folder directly under the site's own.
namespace fanlight::book {

/// Its file is "index.html".
[[nodiscard]] QString plainContents();
[[nodiscard]] QString plainGlossary();
/// Its file is the chapter's number and ".html". Each figure's picture is its id and ".jpg".
[[nodiscard]] QString plainChapter(int chapter);

} // namespace fanlight::book
