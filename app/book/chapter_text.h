#pragma once

#include "model/figure/books.h"

#include <QStringList>

namespace fanlight::book {

struct ChapterHeading {
    QString title;
    QString summary;
};

/// Some words that do something. docs/code/chapter-text.md lists the kinds of address.
struct TextLink {
    QString address;
    QString words;
};

/// One piece of a chapter's page.
struct Block {
    /// "heading", "text", "image", "figure", "question", "exercise", "skill", "code", "fold" for
    /// the line that opens a fold, or "age" for the line before a part for an older reader.
    QString kind;
    QString content; ///< Rich text for "text" and "code"; an id or a URL; or plain text.
    QString caption; ///< For code, its file. Otherwise what a screen reader says.
    QList<TextLink> links;
    qsizetype fold = -1;    ///< The index of the fold that it lies in.
    QString answers;        ///< The id of a question that this paragraph would give away.
    int step = 0;           ///< Among the chapter's {{figure}} lines, the one that it comes under.
    int age = 0;            ///< What the last {{age}} line said.
    qsizetype ageLine = -1; ///< The index of that line.
    bool isInExample = false;
    bool opensExample = false;
};

/// A line such as {{figure snell angle}}.
struct Directive {
    QString rest; ///< What follows its name.
    int age = 0;
};

[[nodiscard]] ChapterHeading headingOf(int chapter);

/// Those of one kind, in order.
[[nodiscard]] QList<Directive> directivesIn(int chapter, const QString& kind);
/// What follows the name in each directive of one kind, in order.
[[nodiscard]] QStringList idsIn(int chapter, const QString& kind);

/// Reads a chapter's Markdown, with the additions listed in docs/code/chapter-text.md.
[[nodiscard]] QList<Block> blocksOf(int chapter);
/// The same for any text, which begins with a title and a summary.
[[nodiscard]] QList<Block> blocksIn(const QByteArray& markdown);

} // namespace fanlight::book
