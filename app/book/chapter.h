#pragma once

#include "app/book/book.h"
#include "app/book/chapter_text.h"

#include <QQmlParserStatus>
#include <QSet>

namespace fanlight::book {

struct BlockRow {
    QString kind;
    QString content;
    QString caption;
    QStringList pages;
    kit::FigureModel* figure = nullptr;
    QuestionModel* question = nullptr;
    bool shown = true;
    bool open = false;
    bool folded = false;
    FANLIGHT_ROLES(kind, content, caption, pages, figure, question, shown, open, folded)
};

/// One chapter's page: its blocks, which folds are open, and its live figures.
class Chapter : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(fanlight::book::Book* book MEMBER m_book NOTIFY changed REQUIRED)
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed REQUIRED)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* blocks READ blocks CONSTANT)

public:
    explicit Chapter(QObject* parent = nullptr);

    [[nodiscard]] QString title() const { return headingOf(m_number).title; }
    [[nodiscard]] QString summary() const { return headingOf(m_number).summary; }
    /// Empty for the last chapter.
    [[nodiscard]] QString nextTitle() const { return headingOf(m_number + 1).title; }
    [[nodiscard]] kit::RowModel* blocks() { return &m_rows; }

    Q_INVOKABLE void toggleFold(int index);

signals:
    void changed();

private:
    void classBegin() override {}
    void componentComplete() override;
    void publish();

    Book* m_book = nullptr;
    int m_number = 0;
    QList<Block> m_blocks;
    QSet<qsizetype> m_openFolds;
    kit::Rows<BlockRow> m_rows{this};
};

} // namespace fanlight::book
