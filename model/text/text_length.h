#pragma once

#include <QString>

// Limits on text count what a person calls characters: a letter with its accents is one, and so is
// an emoji, however many UTF-16 units it takes.
namespace fanlight::model {

/// Accents can be piled up without end, so a limit also allows only this many units a character, on
/// average. The longest emoji takes 15.
inline constexpr qsizetype mostUnitsPerCharacter = 16;

/// The start of a text, within that many characters.
[[nodiscard]] QString firstCharacters(const QString& text, qsizetype characters);

/// The whole characters that fit in that many UTF-16 units, for limits that are not ours to set.
[[nodiscard]] QString charactersWithin(const QString& text, qsizetype units);

[[nodiscard]] inline bool isLongerThan(const QString& text, qsizetype characters) {
    return firstCharacters(text, characters).size() < text.size();
}

} // namespace fanlight::model
