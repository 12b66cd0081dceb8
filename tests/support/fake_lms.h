#pragma once

#include "app/platform/lms.h"

#include <QMap>
#include <QRegularExpression>

namespace fanlight::tests {

/// One pupil's record in an LMS, which refuses what SCORM 1.2's data types do not allow.
struct FakeLms {
    QMap<QString, QString> stored;
    QMap<QString, QString> pending;
    QStringList refused;
    bool isOnline = true;

    /// A new visit, on any device.
    platform::Lms visit() {
        pending = stored;
        return {[this](const QString& name) { return pending.value(name); },
                [this](const QString& name, const QString& value) {
                    const QMap<QString, QString> patterns{
                        {"suspend_data", "[ -~]{0,4096}"},
                        {"lesson_location", ".{0,255}"},
                        {"lesson_status", "passed|completed|failed|incomplete|browsed"},
                        {"exit", "time-out|suspend|logout|"},
                        {"session_time", R"(\d{2,4}:\d\d:\d\d(\.\d\d?)?)"},
                        {"raw", R"(100|\d\d?(\.\d+)?)"},
                        {"min", "0"},
                        {"max", "100"},
                        {"id", "[!-~]{1,255}"},
                        {"type", "choice|fill-in|numeric"},
                        {"student_response", ".{0,255}"},
                        {"result", "correct|wrong|unanticipated|neutral"}};
                    const QString pattern = patterns.value(name.section('.', -1), "(?!)");
                    if (!value.contains(
                            QRegularExpression(QRegularExpression::anchoredPattern(pattern)))) {
                        refused.append(name);
                        return false;
                    }
                    pending[name] = value;
                    return true;
                },
                [this] {
                    if (isOnline)
                        stored = pending;
                    return isOnline;
                }};
    }
};

} // namespace fanlight::tests
