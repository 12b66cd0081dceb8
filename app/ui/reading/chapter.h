#pragma once

#include "app/ui/figures/figure_model.h"
#include "app/ui/reading/chapter_text.h"

#include <QSet>

namespace fanlight::ui {

/// One chapter's page: its blocks, which folds are open, and its live figures.
class Chapter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int number READ number WRITE setNumber NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* blocks READ blocks CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] int number() const { return m_number; }
    void setNumber(int number);
    [[nodiscard]] QString title() const { return headingOf(m_number).title; }
    [[nodiscard]] QString summary() const { return headingOf(m_number).summary; }
    /// Empty for the last chapter.
    [[nodiscard]] QString nextTitle() const { return headingOf(m_number + 1).title; }
    [[nodiscard]] RowModel* blocks() { return &m_rows; }

    Q_INVOKABLE void toggleFold(int index);

signals:
    void changed();

private:
    void publish();
    FigureModel* figureFor(const Block& block);

    int m_number = 0;
    QList<Block> m_blocks;
    QSet<qsizetype> m_openFolds;
    RowModel m_rows{"kind content caption figure shown open folded", this};
};

} // namespace fanlight::ui
