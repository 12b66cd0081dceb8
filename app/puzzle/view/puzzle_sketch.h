#pragma once

#include "app/kit/thumbnail.h"
#include "app/puzzle/view/shelf.h"

namespace fanlight::puzzle {

/// A small picture of a level, from the campaign or a shelf, or of one of its parts.
class PuzzleSketch : public fanlight::kit::Thumbnail {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString level MEMBER m_level NOTIFY subjectChanged)
    Q_PROPERTY(fanlight::puzzle::Shelf* shelf MEMBER m_shelf NOTIFY subjectChanged)
    Q_PROPERTY(bool solved MEMBER m_solved NOTIFY subjectChanged)
    Q_PROPERTY(QString offer MEMBER m_offer NOTIFY subjectChanged)

protected:
    void paintSubject(QPaintDevice& device) override;

private:
    QString m_level;
    Shelf* m_shelf = nullptr;
    bool m_solved = false;
    QString m_offer;
};

} // namespace fanlight::puzzle
