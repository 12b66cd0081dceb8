#pragma once

#include "app/book/chapter_text.h"

#include <QTextBlock>

class QTextTable;

// The chapters' own text as the HTML that a QML Text shows. Never for anything from outside.
namespace fanlight::book {

/// Hides what stands between dollars from Markdown, which would take its `_` and `*` for emphasis.
[[nodiscard]] QString withMathematicsHidden(QString markdown);
/// Undoes that, for code.
[[nodiscard]] QString asTyped(QString text);
/// Without markup, and with its mathematics as a screen reader is given it.
[[nodiscard]] QString plainTextOf(const QTextBlock& block);
[[nodiscard]] bool isCode(const QTextBlock& block);

/// A piece of a parsed chapter, built up a paragraph at a time.
struct RichText {
    QString html;
    QStringList spoken;
    QList<TextLink> links;
    QList<QTextImageFormat> images; ///< They are left out of the HTML, whose lines have one height.

    /// A paragraph, or those of one list or quotation.
    void addBlocks(const QList<QTextBlock>& blocks);
    void addTable(const QTextTable& table);

private:
    [[nodiscard]] QString takeLine(const QTextBlock& block);
};

[[nodiscard]] QString highlightedCode(const QString& code);

} // namespace fanlight::book
