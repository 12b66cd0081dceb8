#pragma once

#include <QStringList>

namespace fanlight::model {

/// What someone has typed into a search. Letter case, accents and punctuation do not matter, a word
/// may be cut short, and American spellings and names find British ones.
class SearchWords {
public:
    explicit SearchWords(const QString& typed);

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    /// Whether every word is in the text.
    [[nodiscard]] bool areIn(const QString& text) const;
    /// Whether the text is these words and no more.
    [[nodiscard]] bool areAllOf(const QString& text) const;
    /// The first sentence that has every word or, failing that, the first word.
    [[nodiscard]] QString findSentence(const QString& text) const;

private:
    QStringList m_words;
};

} // namespace fanlight::model
