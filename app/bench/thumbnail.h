#pragma once

#include "app/kit/image_item.h"

namespace fanlight::bench {

/// A small picture of one of the palette's offers, or of the scene at a path.
class Thumbnail : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString offer MEMBER m_offer NOTIFY subjectChanged)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY subjectChanged)

protected:
    void paint(QImage& image) override;

private:
    QString m_offer;
    QString m_path;
};

} // namespace fanlight::bench
