#include "app/platform/clipboard.h"

#include "app/platform/browser/page.h"

#include <QBuffer>

namespace fanlight::platform {

void copyText(const QString& text) {
    askPage("copyText", {text});
}

void copyPicture(const QImage& picture, const QByteArray&) {
    QBuffer png;
    picture.save(&png, "PNG");
    askPage("copyPicture", {QString::fromLatin1(png.data().toBase64())});
}

} // namespace fanlight::platform
