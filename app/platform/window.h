#pragma once

#include "app/platform/settings.h"

#include <QJsonArray>
#include <QSize>
#include <functional>
#include <memory>

class QWindow;

// What surrounds the window: a desktop, or a browser's page.
namespace fanlight::platform {

/// The size that the window last had, as far as it fits on the screen.
[[nodiscard]] QSize openingSize(const Settings& settings);

/// What a browser asks of the program. A desktop has events for the same things.
struct WindowRequests {
    /// Takes a link.
    std::function<void(const QString&)> open;
    std::function<void(const QStringList& paths)> openDropped;
    /// All that a reload must bring back.
    std::function<QByteArray()> session;
    /// Whether the program has a use for a finger that is setting off up or down.
    std::function<bool(bool upward)> usesSwipe;
    /// The tab may be about to close. Returns whether all unsaved work has a safety copy.
    std::function<bool()> keepWork;
    std::function<void()> stopPresenting;
    /// What is on the screen, for the browser's tests.
    std::function<QJsonArray()> listItems;
    /// The same for a screen reader, as docs/code/accessibility.md describes it.
    std::function<QJsonArray()> outline;
    /// Gives the keyboard to one of the outline's items, and may press it.
    std::function<void(int id, bool presses)> visitItem;
    std::function<void(const std::function<void()>& call)> afterEachFrame;
    std::function<void()> closeSheet;
    /// Takes the path of a font that the page has fetched.
    std::function<void(const QString&)> addFont;
    /// Takes a chapter that was being read in the page, to one of its blocks or, for −1, none. It
    /// returns false for as long as the live page is not whole.
    std::function<bool(int chapter, int block)> readOn;
};

/// On a desktop the window's size is kept in the settings from now on. In a browser the window
/// fills the page.
void settleWindow(QWindow& window, Settings& settings, const WindowRequests& requests);

/// To be called when the window has drawn its first frame.
void announceFirstFrame();

/// The window fills the screen for as long as the result is held.
[[nodiscard]] std::shared_ptr<void> fillScreen(QWindow& window);

} // namespace fanlight::platform
