#include "model/text/search.h"

#include <QRegularExpression>
#include <optional>

namespace fanlight::model {
namespace {

using namespace Qt::StringLiterals;

/// Without letter case, accents or punctuation, and with a space before every word.
QString searchable(const QString& text) {
    static const QRegularExpression marks(uR"([\p{M}'’])"_s);
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return QString(u' ' + text.normalized(QString::NormalizationForm_KD).toCaseFolded())
        .remove(marks)
        .replace(gaps, u" "_s);
}

/// It also changes words such as "noise", which is harmless, since the text is searched both ways.
QString inAmerican(QString text) {
    static const std::vector<std::pair<QRegularExpression, QString>> rules = [] {
        std::vector<std::pair<QRegularExpression, QString>> all;
        for (const auto& [british, american] :
             {std::pair(u"(\\w{3})our", u"\\1or"),
              {u"(\\w{2}[iy])s(e|ing|ation)", u"\\1z\\2"},
              {u"([bt])re(s?)\\b", u"\\1er\\2"},
              {u" grey", u" gray"},
              {u" disc(s?)\\b", u" disk\\1"},
              {u" aluminium", u" aluminum"},
              {u" torch", u" flashlight"},
              {u" spectacles", u" glasses eyeglasses"},
              {u" anticlockwise", u" counterclockwise"},
              {u" short sight\\w*", u" nearsightedness near sightedness myopia"},
              {u" long sight\\w*", u" farsightedness far sightedness hyperopia"}})
            all.emplace_back(QRegularExpression(QString::fromUtf16(british)),
                             QString::fromUtf16(american));
        return all;
    }();
    for (const auto& [british, american] : rules)
        text.replace(british, american);
    return text;
}

} // namespace

SearchWords::SearchWords(const QString& typed)
    : m_words(searchable(typed).split(u' ', Qt::SkipEmptyParts)) {}

bool SearchWords::areIn(const QString& text) const {
    const QString plain = searchable(text);
    std::optional<QString> american;
    return std::ranges::all_of(m_words, [&](QString word) {
        // So that "optics" finds "optical", and "mirrors" finds "mirror".
        if (word.size() > 4 && word.endsWith(u's'))
            word.chop(1);
        if (plain.contains(u' ' + word))
            return true;
        if (!american)
            american = inAmerican(plain);
        return american->contains(u' ' + word);
    });
}

bool SearchWords::areAllOf(const QString& text) const {
    const QString plain = searchable(text);
    const QString typed = m_words.join(u' ');
    return plain.trimmed() == typed || inAmerican(plain).trimmed() == typed;
}

QString SearchWords::findSentence(const QString& text) const {
    static const QRegularExpression between(uR"((?<=[.?!])\s+|\n)"_s);
    const QStringList sentences = text.split(between);
    for (const SearchWords& wanted : {*this, SearchWords(m_words.value(0))})
        for (const QString& sentence : sentences)
            if (wanted.areIn(sentence))
                return sentence;
    return sentences.first();
}

} // namespace fanlight::model
