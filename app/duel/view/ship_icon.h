#pragma once

#include "app/kit/image_item.h"

namespace fanlight::duel {

/// A ship that fills the item, with its nose to the right.
class ShipIcon : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY subjectChanged)

protected:
    void paint(QImage& image) override;

private:
    QColor m_ink;
};

} // namespace fanlight::duel
