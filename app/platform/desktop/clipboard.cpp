#include "app/platform/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace fanlight::platform {

void copyText(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

void copyPicture(const QImage& picture, const QByteArray& csv) {
    auto* data = new QMimeData;
    data->setImageData(picture);
    data->setData(QStringLiteral("text/csv"), csv);
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace fanlight::platform
