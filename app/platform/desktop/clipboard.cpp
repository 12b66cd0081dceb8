#include "app/platform/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace fanlight::platform {

void copyText(const QString& text, const Copied& done) {
    QGuiApplication::clipboard()->setText(text);
    done(true);
}

void copyPicture(const QImage& picture, const QByteArray& csv, const Copied& done) {
    auto* data = new QMimeData;
    data->setImageData(picture);
    data->setData(QStringLiteral("text/csv"), csv);
    QGuiApplication::clipboard()->setMimeData(data);
    done(true);
}

} // namespace fanlight::platform
