#pragma once

#include <QProcess>

namespace fanlight::tests {

/// What a program prints when it is given this input.
inline QString outputOf(const QString& program, const QStringList& arguments,
                        const QByteArray& input = {}) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAllStandardOutput());
}

inline QString textOfPdf(const QByteArray& pdf) {
    return outputOf("pdftotext", {"-raw", "-", "-"}, pdf).simplified();
}

} // namespace fanlight::tests
