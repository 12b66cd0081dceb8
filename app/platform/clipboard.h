#pragma once

#include <QImage>

#include <functional>

namespace fanlight::platform {

/// It is told whether the clipboard took it. A browser says so only later, and may refuse.
using Copied = std::function<void(bool copied)>;

void copyText(const QString& text, const Copied& done);
/// The numbers go with the picture where the clipboard can hold both.
void copyPicture(const QImage& picture, const QByteArray& csv, const Copied& done);

} // namespace fanlight::platform
