#pragma once

#include "app/classroom/formats/hand_in_file.h"

#include <QJsonDocument>

namespace fanlight::classroom {

/// What a pupil in a live class seals for the teacher.
struct LiveReport {
    Work work;
    QString slide; ///< The id of the one that they are on.
    bool isStuck = false;
    friend bool operator==(const LiveReport&, const LiveReport&) = default;
};

[[nodiscard]] inline QByteArray writeLiveReport(const LiveReport& report) {
    return QJsonDocument(QJsonObject{{u"work"_s, jsonOf(report.work)},
                                     {u"slide"_s, report.slide},
                                     {u"stuck"_s, report.isStuck}})
        .toJson(QJsonDocument::Compact);
}

/// It is empty if that is not one.
[[nodiscard]] inline std::optional<LiveReport> readLiveReport(const QByteArray& bytes) {
    try {
        QStringList warnings;
        const auto root = files::JsonNode::parse(bytes, {});
        return LiveReport{readHandIn(root["work"], warnings), root["slide"].id(),
                          root["stuck"].flagOr(false)};
    } catch (const files::InputError&) {
        return std::nullopt;
    }
}

} // namespace fanlight::classroom
