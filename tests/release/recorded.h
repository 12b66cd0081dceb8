#pragma once

#include "tests/support/paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// What 0.1.0 printed, saved and sent. It is never recorded again from a later version.
namespace released {

inline QByteArray bytesIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read", qPrintable(path));
    return file.readAll();
}

inline QString samplePath(const QString& name) {
    return fanlight::tests::inTests("samples/") + name;
}

inline QJsonObject objectIn(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

inline QList<QJsonObject> recorded(const QString& name) {
    QList<QJsonObject> rows;
    const QByteArray bytes =
        bytesIn(fanlight::tests::inTests("release/recorded/") + name + ".json");
    for (const QJsonValue row : QJsonDocument::fromJson(bytes).array())
        rows.append(row.toObject());
    if (rows.isEmpty())
        qFatal("%s.json holds nothing", qPrintable(name));
    return rows;
}

/// The first place where `now` has lost or changed something in `before`, or else nothing.
/// An object may have gained keys.
inline QString lostFrom(const QJsonValue& before, const QJsonValue& now, const QString& at = "$") {
    QString lost;
    if (before.isObject() && now.isObject()) {
        for (const QString& key : before.toObject().keys())
            if (lost.isEmpty())
                lost = lostFrom(before[key], now[key], at + '.' + key);
    } else if (before.isArray() && before.toArray().size() == now.toArray().size() &&
               now.isArray()) {
        for (qsizetype i = 0; i < before.toArray().size() && lost.isEmpty(); ++i)
            lost = lostFrom(before[i], now[i], at + QString("[%1]").arg(i));
    } else if (before != now) {
        QDebug(&lost) << at << "was" << before << "and is" << now;
    }
    return lost;
}

} // namespace released

#define QKEEPS(now, before)                                                                        \
    do {                                                                                           \
        const QString lost = released::lostFrom(before, now);                                      \
        QVERIFY2(lost.isEmpty(), qPrintable(lost));                                                \
    } while (false)
