#pragma once

#include "model/files/storage.h"
#include "tests/support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// What the first release printed and saved. It is never recorded again from a later one.
namespace fanlight::tests {

inline QJsonObject objectIn(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

inline QJsonArray recorded(const QString& name) {
    QJsonArray rows =
        QJsonDocument::fromJson(files::readFile(inTests("samples/recorded/") + name + ".json"))
            .array();
    if (rows.isEmpty())
        qFatal("%s.json holds nothing", qPrintable(name));
    return rows;
}

/// The first place where `now` has lost or changed something in `before`, or else nothing.
/// An object may have gained keys, and a newer version.
inline QString lostFrom(const QJsonValue& before, const QJsonValue& now, const QString& at = "$") {
    QString lost;
    if (before.isObject() && now.isObject()) {
        for (const QString& key : before.toObject().keys())
            if (lost.isEmpty() && key != "version")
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

} // namespace fanlight::tests

#define QKEEPS(now, before) QCOMPARE(fanlight::tests::lostFrom(before, now), QString())
