#pragma once

#include "app/ui/reading/chapter_text.h"
#include "app/ui/reading/question_model.h"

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
    explicit Chapter(QObject* parent = nullptr);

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
    QuestionModel* questionFor(const Block& block);

    QQmlEngine* m_engine = nullptr; ///< It owns the models, which must outlast the page.
    int m_number = 0;
    QList<Block> m_blocks;
    QSet<qsizetype> m_openFolds;
    RowModel m_rows{"kind content caption figure shown open folded question", this};
};

} // namespace fanlight::ui
