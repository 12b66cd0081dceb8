#pragma once

#include "app/book/chapter_text.h"
#include "app/kit/row_model.h"

#include <QTimer>

namespace fanlight::book {

/// A term of the glossary, a place in a chapter, or something that has a `target`.
struct FoundRow {
    QString title;
    QString words;
    QString place; ///< Where it leads, in words. Empty for nowhere.
    int chapter = 0;
    int block = 0;
    QString target;   ///< Such as "starter:04-periscope", for the shell to open.
    QString keywords; ///< It is found by these as well as by its title.
    FANLIGHT_ROLES(title, words, place, chapter, block, target)
};

/// The glossary, and the one search: through that, every chapter, and whatever else the shell
/// lists.
class Finder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The book owns it")
    /// "contents", "search" or "glossary" while its sheet is open, and otherwise empty.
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

    /// The list is asked for when the first search is made.
    void setTargets(std::function<QList<FoundRow>()> list) { m_listTargets = std::move(list); }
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
    std::function<QList<FoundRow>()> m_listTargets;
    QList<FoundRow> m_targets;
    QList<FoundRow> m_passages;
    QMap<QString, FoundRow> m_firstUses;
    QTimer m_indexing;
    kit::Rows<FoundRow> m_found{this};
};

} // namespace fanlight::book
