#include "app/classroom/formats/kept_marking.h"

#include "app/classroom/formats/hand_in_file.h"
#include "model/files/storage.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace fanlight::classroom {
namespace {

constexpr int markingVersion = 1;

/// It is empty if there is no such file, or it cannot be read.
MarkingShelf::Contents readMarkedWork(const QString& path) {
    try {
        QStringList warnings;
        const auto root = files::readJson(path);
        root.checkFormat("fanlight-marking", markingVersion);
        MarkingShelf::Contents one{{{root["source"].text(), readHandIn(root["handIn"], warnings)}}};
        for (const files::JsonNode& node : root["verdicts"].items(0, qsizetype{10} * maxSlides))
            one.verdicts[{one.handIns.front().work.id, node["answer"].text()}] =
                node["right"].flagOr(false) ? Verdict::Right : Verdict::Wrong;
        return one;
    } catch (const files::InputError&) {
        return {};
    }
}

} // namespace

QString MarkingShelf::pathOf(const QString& workId) const {
    return QDir(m_folder).filePath(workId + u".fanlight"_s);
}

MarkingShelf::Contents MarkingShelf::load(const Lesson& lesson) const {
    Contents all;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({u"*.fanlight"_s}, QDir::Files)) {
        Contents one = readMarkedWork(file.filePath());
        std::ranges::move(one.handIns, std::back_inserter(all.handIns));
        all.verdicts.merge(one.verdicts);
    }
    Contents own{.verdicts = std::move(all.verdicts)};
    for (const std::size_t index : findHandInsFor(lesson, all.handIns))
        own.handIns.push_back(all.handIns[index]);
    return own;
}

void MarkingShelf::add(const HandIn& handIn) const {
    Contents one = readMarkedWork(pathOf(handIn.work.id));
    for (const HandIn& earlier : one.handIns)
        if (earlier.work.time > handIn.work.time || earlier.work == handIn.work)
            return;
    one.handIns = {handIn};
    write(one);
}

void MarkingShelf::judge(const QString& workId, const QString& key, Verdict verdict) const {
    Contents one = readMarkedWork(pathOf(workId));
    one.verdicts[{workId, key}] = verdict;
    if (!one.handIns.empty())
        write(one);
}

void MarkingShelf::remove(const QString& workId) const {
    QFile::remove(pathOf(workId));
}

void MarkingShelf::write(const Contents& one) const {
    QJsonArray verdicts;
    for (const auto& [key, verdict] : one.verdicts)
        verdicts.append(
            QJsonObject{{u"answer"_s, key.second}, {u"right"_s, verdict == Verdict::Right}});
    const HandIn& handIn = one.handIns.front();
    const QJsonObject root{{u"format"_s, u"fanlight-marking"_s},
                           {u"version"_s, markingVersion},
                           {u"source"_s, handIn.source},
                           {u"handIn"_s, jsonOf(handIn.work)},
                           {u"verdicts"_s, verdicts}};
    QDir().mkpath(m_folder);
    files::writeFile(pathOf(handIn.work.id), QJsonDocument(root).toJson(QJsonDocument::Compact));
}

} // namespace fanlight::classroom
