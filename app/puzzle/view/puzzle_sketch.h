#pragma once

#include "app/kit/image_item.h"

namespace fanlight::puzzle {

/// A small picture of a campaign level, or of a piece, a target or a wall.
class PuzzleSketch : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString level MEMBER m_level NOTIFY subjectChanged)
    Q_PROPERTY(bool solved MEMBER m_solved NOTIFY subjectChanged)
    Q_PROPERTY(QString offer MEMBER m_offer NOTIFY subjectChanged)

public:
    explicit PuzzleSketch(QQuickItem* parent = nullptr);

signals:
    void subjectChanged();

protected:
    void paint(QImage& image) override;

private:
    QString m_level;
    bool m_solved = false;
    QString m_offer;
};

} // namespace fanlight::puzzle
