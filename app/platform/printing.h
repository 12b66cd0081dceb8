#pragma once

#include <QString>

#include <functional>

class QPaintDevice;

namespace fanlight::platform {

/// Asks for a printer, and later has `paint` fill a landscape page. It returns false where
/// there is no printer, or the program cannot reach one, as in a browser.
[[nodiscard]] bool printPage(const QString& title, const std::function<void(QPaintDevice&)>& paint);

} // namespace fanlight::platform
