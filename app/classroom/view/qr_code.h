#pragma once

#include "app/kit/image_item.h"

namespace fanlight::classroom {

/// A link for a phone's camera. It is black on white in every theme, since not all read it
/// inverted.
class QrCode : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY subjectChanged)

protected:
    [[nodiscard]] QColor backdrop() const override { return Qt::white; }
    void paint(QImage& image) override;

private:
    QString m_text;
};

} // namespace fanlight::classroom
