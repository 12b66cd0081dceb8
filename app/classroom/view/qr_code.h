#pragma once

#include "app/kit/image_item.h"
#include "app/platform/web_server.h"

#include <QPainter>

namespace fanlight::classroom {

/// A link for a phone's camera. It is black on white in every theme, since not all read it
/// inverted.
class QrCode : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY subjectChanged)

protected:
    [[nodiscard]] QColor backdrop() const override { return Qt::white; }
    void paint(QImage& image) override {
        QPainter(&image).drawImage(boundingRect(), platform::qrCodeOf(m_text));
    }

private:
    QString m_text;
};

} // namespace fanlight::classroom
