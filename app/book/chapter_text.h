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
    /// "heading", "text", "image", "figure", "equation", "question", "code", or "fold" for the
    /// line that opens a fold.
    QString kind;
    QString content;     ///< Rich text for "text" and "code"; an id or a URL; or plain text.
    QString caption;     ///< For code, its file. Otherwise what a screen reader says.
    QStringList pages;   ///< Those that its text links to.
    qsizetype fold = -1; ///< The index of the fold that it lies in.
    QString answers;     ///< The id of a question that this paragraph would give away.
};

[[nodiscard]] ChapterHeading headingOf(int chapter);

/// The ids of its figures, or its questions, in order.
[[nodiscard]] QStringList idsIn(int chapter, const QString& kind);

/// Reads a chapter's Markdown, with the additions listed in docs/chapter-text.md.
[[nodiscard]] QList<Block> blocksOf(int chapter);
/// The same for any text, which begins with a title and a summary.
[[nodiscard]] QList<Block> blocksIn(const QByteArray& markdown);

} // namespace fanlight::book
