#pragma once

#include "app/classroom/lesson.h"

namespace fanlight::classroom {

struct TypedDate {
    QDate date; ///< It is invalid if nothing was typed.
    QString problem;
};

/// Reads "2027-01-08", "8 Jan", "January 8th, 2027", "Friday", or figures in the locale's order.
/// With no year it takes the nearest such day, and a weekday alone is the next one.
[[nodiscard]] TypedDate readTypedDate(const QString& text, QDate today);

} // namespace fanlight::classroom
