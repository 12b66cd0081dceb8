#include "model/text/text_length.h"

#include <QTextBoundaryFinder>

namespace fanlight::model {
namespace {

QString startOfText(const QString& text, qsizetype characters, qsizetype units) {
    if (text.size() <= std::min(characters, units))
        return text;
    // One more code point is enough to tell whether the last character goes on.
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text.left(units + 2));
    qsizetype end = 0;
    for (qsizetype count = 0; count < characters; ++count) {
        const qsizetype next = finder.toNextBoundary();
        if (next < 0 || next > units)
            break;
        end = next;
    }
    return text.left(end);
}

} // namespace

QString firstCharacters(const QString& text, qsizetype characters) {
    return startOfText(text, characters, std::min(characters, text.size()) * mostUnitsPerCharacter);
}

QString charactersWithin(const QString& text, qsizetype units) {
    return startOfText(text, units, units);
}

} // namespace fanlight::model
