#pragma once

#include "app/kit/painted_item.h"

namespace fanlight::duel {

/// A ship that fills the item, with its nose to the right.
class ShipIcon : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY subjectChanged)

protected:
    [[nodiscard]] bool isStill() const override { return true; }
    void paint(QPaintDevice& device) override;

private:
    QColor m_ink;
};

} // namespace fanlight::duel
