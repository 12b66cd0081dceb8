#include "app/puzzle/formats/progress_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::puzzle {

using namespace files;

Progress readProgress(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-progress", progressVersion);
    root.noteUnknownKeys(words("format version levels"), warnings);
    Progress progress;
    for (const JsonNode& level : root["levels"].items(0, 1000)) {
        progress[level["name"].text()] = {level["solved"].flagOr(false),
                                          readPieces(level["placed"], maxInventory, warnings),
                                          level["starsLost"].wholeOr(0, 0, mostStars - 1),
                                          level["starsAtRisk"].wholeOr(0, 0, mostStars - 1)};
        level.noteUnknownKeys(words("name solved placed starsLost starsAtRisk"), warnings);
    }
    return progress;
}

QByteArray writeProgress(const Progress& progress) {
    QJsonArray levels;
    for (const auto& [name, level] : progress)
        levels.append(QJsonObject{{u"name"_s, name},
                                  {u"solved"_s, level.solved},
                                  {u"placed"_s, jsonOf(level.placed)},
                                  {u"starsLost"_s, level.starsLost},
                                  {u"starsAtRisk"_s, level.starsAtRisk}});
    return QJsonDocument(QJsonObject{{u"format"_s, u"fanlight-progress"_s},
                                     {u"version"_s, progressVersion},
                                     {u"levels"_s, levels}})
        .toJson();
}

} // namespace fanlight::puzzle
