#pragma once

#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QProcess>

namespace fanlight::tests {

struct Run {
    int status = -1;
    QJsonDocument output;
    QString errors;
};

/// `changes` are NAME=VALUE settings for its environment. By default it has no display.
/// `limits` are shell commands, such as ulimit, to run it under.
inline Run run(const QStringList& arguments, const QStringList& changes = {"DISPLAY="},
               const QString& limits = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& change : changes)
        environment.insert(change.section('=', 0, 0), change.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    if (limits.isEmpty())
        process.start(programPath(), arguments);
    else
        process.start("sh",
                      QStringList{"-c", limits + R"(; exec "$0" "$@")", programPath()} + arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace fanlight::tests
