#pragma once

#include <QList>
#include <QStringList>

namespace fanlight::book {

inline constexpr int chapterCount = 10;

struct ChapterHeading {
    QString title;
    QString summary;
};

/// One piece of a chapter's page.
struct Block {
    /// "heading", "text", "figure", "equation", "question", "code", or "fold" for the line that
    /// opens a fold.
    QString kind;
    QString content;     ///< Rich text for "text" and "code"; an id; otherwise plain text.
    QString caption;     ///< For code, its file. For text, the same without markup.
    qsizetype fold = -1; ///< The index of the fold that it lies in.
    QString answers;     ///< The id of a question that this paragraph would give away.
};

[[nodiscard]] ChapterHeading headingOf(int chapter);

/// The ids of its figures, or its questions, in order.
[[nodiscard]] QStringList idsIn(int chapter, const QString& kind);

/// Reads a chapter's Markdown, with the additions listed in docs/architecture.md.
[[nodiscard]] QList<Block> blocksOf(int chapter);

} // namespace fanlight::book
