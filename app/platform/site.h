#pragma once

#include <QString>

// The site that a browser loaded the program from. On the desktop there is none.
namespace fanlight::platform {

/// Its address, with no fragment.
[[nodiscard]] QString ownSite();

/// The link that the page was opened with.
[[nodiscard]] QString openingLink();
/// What this tab showed before it was reloaded, as the window described it. It is empty otherwise.
[[nodiscard]] QByteArray sessionBeforeReload();

/// Puts a page's link in the address bar, and so in the history.
void showAddress(const QString& fragment);

/// A browser lends the program none of its fonts, so the site has one for each script. This fetches
/// those that the text needs.
void fetchFontsFor(const QString& text);

/// Returns whether a tab opened.
[[nodiscard]] bool openInNewTab(const QString& fragment);

} // namespace fanlight::platform
