#pragma once

#include "app/classroom/school_class.h"

// Class lists as people paste them, and as spreadsheets save them.
namespace fanlight::classroom {

inline constexpr int longestClassList = 200'000;

struct ClassList {
    struct Line {
        Pupil pupil;
        QString className; ///< If the list has a column for it.
    };
    std::vector<Line> lines;
    QStringList leftOut; ///< The rows that name nobody, or name someone again.
    /// Whether no heading says which name comes first.
    bool isOrderGuessed = false;
};

/// `swapsNames` overrules a guess at their order. Throws InputError.
[[nodiscard]] ClassList readClassList(const QString& text, bool swapsNames = false);
/// It reads back as the same pupils.
[[nodiscard]] QString writeClassList(const std::vector<Pupil>& pupils);
/// Throws InputError.
[[nodiscard]] QString loadClassList(const QString& path);

} // namespace fanlight::classroom
