#include "app/book/chapter.h"

#include "app/kit/painting/theme.h"

namespace fanlight::book {

using namespace kit;

Chapter::Chapter(QObject* parent) : QObject(parent) {
    // The text's colours are part of its markup.
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, [this] {
        m_blocks = blocksOf(m_number);
        publish();
    });
}

void Chapter::componentComplete() {
    m_book->setLastChapter(m_number);
    m_blocks = blocksOf(m_number);
    publish();
}

void Chapter::toggleFold(int index) {
    if (!m_openFolds.remove(index))
        m_openFolds.insert(index);
    publish();
}

void Chapter::publish() {
    QList<BlockRow> rows;
    for (const Block& block : m_blocks) {
        const bool showsFigure = block.kind == u"figure" || block.kind == u"equation";
        const QString question = block.kind == u"question" ? block.content : block.answers;
        rows.append({.kind = block.kind,
                     .content = block.content,
                     .caption = block.caption,
                     .pages = block.pages,
                     .figure = showsFigure ? m_book->figure(block.content) : nullptr,
                     .question = question.isEmpty() ? nullptr : m_book->question(question),
                     .shown = block.fold < 0 || m_openFolds.contains(block.fold),
                     .open = m_openFolds.contains(rows.size()),
                     .folded = block.fold >= 0});
    }
    m_rows.set(rows);
}

} // namespace fanlight::book
