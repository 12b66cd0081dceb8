#include "app/book/finder.h"

#include "app/book/glossary.h"
#include "app/book/live_numbers.h"
#include "model/text/search.h"

namespace fanlight::book {

Finder::Finder(QObject* parent) : QObject(parent) {
    // A chapter at a time, so that a browser's page stays alive.
    connect(&m_indexing, &QTimer::timeout, this, &Finder::indexNextChapter);
}

void Finder::setView(const QString& view) {
    m_view = view;
    if (m_indexed < model::chapterCount)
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
    const int chapter = model::allChapters().at(m_indexed++);
    const ChapterHeading heading = headingOf(chapter);
    const QString place = model::chapterName(chapter);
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
    if (m_indexed == model::chapterCount) {
        m_indexing.stop();
        search();
    }
}

void Finder::search() {
    const model::SearchWords words(m_query);
    QList<FoundRow> rows;
    for (const Term& term : glossary()) {
        if (!words.areIn(term.name) || (words.isEmpty() && m_view != u"glossary"))
            continue;
        FoundRow row = m_firstUses.value(u"term:"_s + term.name);
        row.title = term.name;
        row.words = term.meaning;
        rows.insert(words.areAllOf(term.name) ? 0 : rows.size(), row);
    }
    if (!words.isEmpty() && m_view != u"glossary") {
        if (m_listTargets)
            m_targets = std::exchange(m_listTargets, nullptr)();
        // They go after the best few terms, since a short word is in dozens of those.
        constexpr qsizetype mostTargets = 14;
        const qsizetype first = std::min<qsizetype>(2, rows.size());
        qsizetype next = first;
        for (const bool inTitle : {true, false})
            for (const FoundRow& target : std::as_const(m_targets))
                if (next < first + mostTargets && words.areIn(target.title) == inTitle &&
                    (inTitle || words.areIn(target.title + u' ' + target.keywords)))
                    rows.insert(next++, target);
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
                words.areIn(inTitle ? passage.title : passage.words))
                passages.emplaceBack(passage).words = words.findSentence(passage.words);
        }
    // A whole chapter on the subject comes straight after its definition.
    const auto whole = std::stable_partition(passages.begin(), passages.end(),
                                             [&](const FoundRow& it) {
                                                 return it.title == headingOf(it.chapter).title &&
                                                        words.areIn(it.title);
                                             }) -
                       passages.begin();
    const qsizetype defined = !rows.isEmpty() && words.areAllOf(rows.first().title) ? 1 : 0;
    m_found.set(rows.first(defined) + passages.first(whole) + rows.sliced(defined) +
                passages.sliced(whole));
    emit changed();
}

} // namespace fanlight::book
