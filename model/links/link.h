#pragma once

#include "model/figure/figure.h"

// The format in docs/links.md.
namespace fanlight::model {

inline constexpr int linkVersion = 1;
inline constexpr qsizetype maxLinkLength = 500'000;
inline constexpr qsizetype maxLinkedBytes = qsizetype{4} * 1024 * 1024;

/// It names a page, a figure or the contents of a file.
struct Link {
    QString page;
    int level = 0; ///< Of the puzzles' campaign.
    std::optional<FigureSetting> figure;
    QByteArray file;
    bool embed = false; ///< The figure or the scene is shown alone.
    QString room;       ///< The code of a duel or a live class, on the server that the link names.

    friend bool operator==(const Link&, const Link&) = default;
};

/// Whether the text was meant as a link. A file that exists is never one.
[[nodiscard]] bool isLink(const QString& text);

/// What a link is called where a file's name would be given.
[[nodiscard]] QString linkName();

/// Reads the part after "#". Throws InputError.
[[nodiscard]] Link readLink(const QString& text, QStringList& warnings);

/// The part from "#" on. Throws InputError when `readLink` would refuse it for its size.
[[nodiscard]] QString writeFragment(const Link& link);

} // namespace fanlight::model
