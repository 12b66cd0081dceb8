#pragma once

#include "app/kit/row_model.h"
#include "app/kit/subject.h"

namespace fanlight::kit {

struct GalleryRow {
    QString name;
    QString title;
    Subject subject;
    FANLIGHT_ROLES(name, title, subject)
};

/// Our own figures and scenes, to choose from.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int shelf MEMBER m_shelf NOTIFY changed)
    /// Whether a search takes in the figures as well as the scenes. It ignores the shelf.
    Q_PROPERTY(bool withFigures MEMBER m_withFigures NOTIFY changed)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)

public:
    enum Shelf : std::uint8_t { Rays, Waves, Figures };
    Q_ENUM(Shelf)

    explicit Gallery(QObject* parent = nullptr);

    [[nodiscard]] RowModel* rows() { return &m_rows; }

signals:
    void changed();

private:
    void list();

    int m_shelf = Rays;
    bool m_withFigures = false;
    QString m_query;
    QList<GalleryRow> m_starters;
    Rows<GalleryRow> m_rows{this};
};

} // namespace fanlight::kit
