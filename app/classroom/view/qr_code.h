#pragma once

#include "app/kit/painted_item.h"

namespace fanlight::classroom {

/// A link for a phone's camera. It is black on white in every theme, since not all read it
/// inverted.
class QrCode : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY subjectChanged)

protected:
    [[nodiscard]] QColor backdrop() const override { return Qt::white; }
    [[nodiscard]] bool isStill() const override { return true; }
    void paint(QPaintDevice& device) override;

private:
    QString m_text;
};

} // namespace fanlight::classroom
