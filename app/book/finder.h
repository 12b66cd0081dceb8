#pragma once

#include "app/book/chapter_text.h"
#include "app/kit/row_model.h"

#include <QTimer>

namespace fanlight::book {

/// A term of the glossary, or a place in a chapter.
struct FoundRow {
    QString title;
    QString words;
    QString place; ///< Where it leads, in words. Empty for nowhere.
    int chapter = 0;
    int block = 0;
    FANLIGHT_ROLES(title, words, place, chapter, block)
};

/// The glossary, and search through it and every chapter.
class Finder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The book owns it")
    /// "contents" or "glossary" while its sheet is open, and otherwise empty.
    Q_PROPERTY(QString view READ view WRITE setView NOTIFY changed)
    Q_PROPERTY(QString query READ query WRITE setQuery NOTIFY changed)
    /// What matches the query or, with none, the whole glossary.
    Q_PROPERTY(fanlight::kit::RowModel* found READ found CONSTANT)
    Q_PROPERTY(bool foundNothing READ foundNothing NOTIFY changed)

public:
    explicit Finder(QObject* parent);

    [[nodiscard]] QString view() const { return m_view; }
    void setView(const QString& view);
    [[nodiscard]] QString query() const { return m_query; }
    void setQuery(const QString& query);
    [[nodiscard]] kit::RowModel* found() { return &m_found; }
    [[nodiscard]] bool foundNothing() const {
        return !m_query.trimmed().isEmpty() && m_found.rowCount() == 0;
    }

    /// Opens the glossary at one term.
    void define(const QString& term);

signals:
    void changed();

private:
    void indexNextChapter();
    void search();

    QString m_view;
    QString m_query;
    int m_indexed = 0;
    QList<FoundRow> m_passages;
    QMap<QString, FoundRow> m_firstUses;
    QTimer m_indexing;
    kit::Rows<FoundRow> m_found{this};
};

} // namespace fanlight::book
