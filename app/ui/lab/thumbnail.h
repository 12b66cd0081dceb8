#pragma once

#include "app/ui/shell/image_item.h"

namespace fanlight::ui {

/// A small picture of one of the palette's offers, or of a starter scene.
class Thumbnail : public fanlight::ui::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString offer MEMBER m_offer NOTIFY subjectChanged)
    Q_PROPERTY(QString starter MEMBER m_starter NOTIFY subjectChanged)

public:
    explicit Thumbnail(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void paint(QImage& image) override;

private:
    QString m_offer;
    QString m_starter;
};

} // namespace fanlight::ui
