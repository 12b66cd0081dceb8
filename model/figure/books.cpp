#include "model/figure/books.h"

#include "model/text/words.h"

#include <algorithm>

namespace fanlight::model {
namespace {

struct ChapterEntry {
    int page;
    const char* cover;
    int age = 0;
};

constexpr std::array<ChapterEntry, chapterCount> readingOrder{{{1, "white-light"},
                                                               {2, "snell"},
                                                               {3, "fibre"},
                                                               {4, "prism"},
                                                               {5, "trapped"},
                                                               {6, "tracer"},
                                                               {7, "sampling"},
                                                               {8, "dwell"},
                                                               {9, "beam-profile"},
                                                               {10, "shots"},
                                                               {11, "shadow", 11},
                                                               {12, "plane-mirror", 11},
                                                               {21, "glass-block", 11},
                                                               {13, "thin-lens", 11},
                                                               {14, "spectacles", 11},
                                                               {22, "camera", 14},
                                                               {15, "coloured-light", 11},
                                                               {23, "lensmaker", 16},
                                                               {16, "huygens", 11},
                                                               {17, "two-sources", 14},
                                                               {18, "many-slits", 14},
                                                               {19, "three-filters", 14},
                                                               {20, "line-spectra", 16},
                                                               {24, "hot-things", 14},
                                                               {25, "michelson", 16}}};

const ChapterEntry& findEntry(int chapter) {
    return readingOrder.at(std::ranges::find(readingOrder, chapter, &ChapterEntry::page) -
                           readingOrder.begin());
}

} // namespace

QString bookTitle(int book) {
    return book == laserBook ? tr("How the laser works") : tr("Light");
}

QList<int> allChapters() {
    QList<int> all;
    for (const ChapterEntry& entry : readingOrder)
        all.append(entry.page);
    return all;
}

QList<int> chaptersOf(int book) {
    QList<int> own = allChapters();
    own.removeIf([book](int chapter) { return bookOf(chapter) != book; });
    return own;
}

int bookOf(int chapter) {
    return youngestAge(chapter) == 0 ? laserBook : lightBook;
}

int numberInBook(int chapter) {
    return static_cast<int>(chaptersOf(bookOf(chapter)).indexOf(chapter)) + 1;
}

QString chapterName(int chapter) {
    return (bookOf(chapter) == laserBook ? tr("Chapter %L1") : tr("Light, chapter %L1"))
        .arg(numberInBook(chapter));
}

int youngestAge(int chapter) {
    return findEntry(chapter).age;
}

QString coverFigure(int chapter) {
    return QLatin1StringView(findEntry(chapter).cover);
}

QString pageAfter(int chapter) {
    const int book = bookOf(chapter);
    if (const int next = chaptersOf(book).value(numberInBook(chapter)); next > 0)
        return QString::number(next);
    return book == laserBook ? u"arena"_s : u"lab"_s;
}

} // namespace fanlight::model
