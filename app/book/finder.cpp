#include "app/book/finder.h"

#include "app/book/glossary.h"
#include "app/book/live_numbers.h"

#include <QRegularExpression>

namespace fanlight::book {
namespace {

/// Without letter case, accents or punctuation, and with a space before every word.
QString searchable(const QString& text) {
    static const QRegularExpression marks(uR"([\p{M}'’])"_s);
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return QString(u' ' + text.normalized(QString::NormalizationForm_KD).toCaseFolded())
        .remove(marks)
        .replace(gaps, u" "_s);
}

bool hasEveryWord(const QString& text, const QStringList& words) {
    const QString plain = searchable(text);
    return std::ranges::all_of(words,
                               [&](const QString& word) { return plain.contains(u' ' + word); });
}

QString sentenceWith(const QString& text, const QStringList& words) {
    static const QRegularExpression between(uR"((?<=[.?!])\s+|\n)"_s);
    const QStringList sentences = text.split(between);
    for (const QStringList& wanted : {words, words.first(1)})
        for (const QString& sentence : sentences)
            if (hasEveryWord(sentence, wanted))
                return sentence;
    return sentences.first();
}

} // namespace

Finder::Finder(QObject* parent) : QObject(parent) {
    // A chapter at a time, so that a browser's page stays alive.
    connect(&m_indexing, &QTimer::timeout, this, &Finder::indexNextChapter);
}

void Finder::setView(const QString& view) {
    m_view = view;
    if (m_indexed < chapterCount)
        m_indexing.start(1);
    setQuery({});
}

void Finder::setQuery(const QString& query) {
    constexpr int longest = 100;
    m_query = query.left(longest);
    search();
}

void Finder::define(const QString& term) {
    setView(u"glossary"_s);
    setQuery(term);
}

void Finder::indexNextChapter() {
    const int chapter = ++m_indexed;
    const ChapterHeading heading = headingOf(chapter);
    const QString place = tr("Chapter %L1").arg(chapter);
    m_passages.append({heading.title, heading.summary, place, chapter, 0});
    QString section = heading.title;
    for (int index = 0;
         const Block& block : withStartingNumbers(blocksOf(chapter), stepsOf(chapter))) {
        if (block.kind == u"heading" || block.kind == u"fold")
            section = block.content;
        const FoundRow row{section, block.caption, place, chapter, index++};
        if (block.kind == u"text")
            m_passages.append(row);
        for (const TextLink& link : block.links)
            if (!m_firstUses.contains(link.address))
                m_firstUses.insert(link.address, row);
    }
    if (m_indexed == chapterCount) {
        m_indexing.stop();
        search();
    }
}

void Finder::search() {
    const QStringList words = searchable(m_query).split(u' ', Qt::SkipEmptyParts);
    QList<FoundRow> rows;
    for (const Term& term : glossary()) {
        if (!hasEveryWord(term.name, words) || (words.isEmpty() && m_view != u"glossary"))
            continue;
        FoundRow row = m_firstUses.value(u"term:"_s + term.name);
        row.title = term.name;
        row.words = term.meaning;
        rows.insert(searchable(term.name) == searchable(m_query) ? 0 : rows.size(), row);
    }
    // One passage from each section, with those that match in their headings first.
    constexpr int mostPassages = 20;
    QList<FoundRow> passages;
    for (const bool inTitle : {true, false})
        for (const FoundRow& passage : words.isEmpty() ? QList<FoundRow>() : m_passages) {
            const auto isBeside = [&](const FoundRow& other) {
                return other.chapter == passage.chapter && other.title == passage.title;
            };
            if (passages.size() < mostPassages && std::ranges::none_of(passages, isBeside) &&
                hasEveryWord(inTitle ? passage.title : passage.words, words))
                passages.emplaceBack(passage).words = sentenceWith(passage.words, words);
        }
    m_found.set(rows + passages);
    emit changed();
}

} // namespace fanlight::book
