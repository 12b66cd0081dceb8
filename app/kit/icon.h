#pragma once

#include "app/kit/painted_item.h"

namespace fanlight::kit {

/// One of Bootstrap's icons, in one colour. resources/CMakeLists.txt lists those that there are.
class IconImage : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY subjectChanged)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY subjectChanged)

protected:
    [[nodiscard]] bool isStill() const override { return true; }
    void paint(QPaintDevice& device) override;

private:
    QString m_name;
    QColor m_colour;
};

} // namespace fanlight::kit
