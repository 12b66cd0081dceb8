#pragma once

#include <QImage>

namespace fanlight::platform {

/// These return at once. A browser may refuse later, and then says so itself.
void copyText(const QString& text);
/// The numbers go with the picture where the clipboard can hold both.
void copyPicture(const QImage& picture, const QByteArray& csv);

} // namespace fanlight::platform
