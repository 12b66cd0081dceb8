#pragma once

#include <QList>
#include <QString>

#include <array>

// The two books. A chapter is known everywhere by its page, which is not its number in its book.
namespace fanlight::model {

inline constexpr int chapterCount = 25;
/// Stored tests name the books by these numbers.
inline constexpr int laserBook = 1;
inline constexpr int lightBook = 2;
inline constexpr std::array books{laserBook, lightBook};
/// What a section of Light may be written for. The last means that age and over.
inline constexpr std::array ages{11, 14, 16};

[[nodiscard]] QString bookTitle(int book);
/// In reading order.
[[nodiscard]] QList<int> chaptersOf(int book);
/// Those of both books.
[[nodiscard]] QList<int> allChapters();

[[nodiscard]] int bookOf(int chapter);
[[nodiscard]] int numberInBook(int chapter);
/// "Chapter 2" in the first book, and "Light, chapter 3" in the second.
[[nodiscard]] QString chapterName(int chapter);
/// The age that a chapter opens at. It is zero in the book that has no ages.
[[nodiscard]] int youngestAge(int chapter);
/// The id of the figure that stands for a chapter.
[[nodiscard]] QString coverFigure(int chapter);
/// The first book ends in the arena, and the second in the lab.
[[nodiscard]] QString pageAfter(int chapter);

} // namespace fanlight::model
