#pragma once

#include "model/drawing/ink.h"

#include <QPainterPath>

namespace fanlight::kit {

/// Typeset mathematics as outlines, in ems. Its baseline is y = 0 and it starts at x = 0.
struct Formula {
    struct Mark {
        QPainterPath outline;
        model::Role role = model::Role::Text;
    };
    QList<Mark> marks;
    double width = 0;
    double ascent = 0.72;
    double descent = 0.24;
    std::optional<double> firstEquals; ///< Where lines of one equation align.
    QString html;   ///< The same as rich text, on one line, to run on in a paragraph.
    QString spoken; ///< The same as plain text, for a screen reader.

    /// Adds another at the right end, raised by `rise`.
    void append(const Formula& other, double rise = 0, double size = 1);
};

/// Reads a small part of TeX's notation, listed in docs/code/chapter-text.md.
[[nodiscard]] Formula typeset(QStringView source);

/// Rich text in a role's colour.
[[nodiscard]] QString coloured(const QString& html, model::Role role);

} // namespace fanlight::kit
