#pragma once

#include "app/classroom/marking.h"

namespace fanlight::classroom {

inline constexpr int maxHandIns = 2000;

/// Hand-ins as they are gathered. One that cannot be read is named, and the rest are kept.
struct Submissions {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::Submissions)

public:
    std::vector<HandIn> handIns;
    QStringList problems;

    /// Takes a hand-in, a text with any number of codes in it, or a zip of those.
    void add(const QByteArray& bytes, const QString& source);
    void addFile(const QString& path);

private:
    void addArchive(const QByteArray& bytes, const QString& source);
    void addText(const QByteArray& bytes, const QString& source, const QString& archive);
};

} // namespace fanlight::classroom
