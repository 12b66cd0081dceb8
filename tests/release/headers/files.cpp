#include "app/files/csv.h"
#include "app/files/input_error.h"
#include "app/files/json_node.h"
#include "app/files/lesson_file.h"
#include "app/files/level_file.h"
#include "app/files/part_json.h"
#include "app/files/progress_file.h"
#include "app/files/ray_optics.h"
#include "app/files/ray_optics_objects.h"
#include "app/files/replay_file.h"
#include "app/files/scene_file.h"
#include "app/files/settings_file.h"
#include "app/files/storage.h"
#include "tests/release/headers/usage.h"

namespace released_files {

using namespace released;
using namespace fanlight;
using namespace fanlight::files;

void useCsv() {
    gives<QByteArray>(files::writeCsv(some<QStringList>(), some<chapters::Showing>()));
}

void useInputError() {
    gives<QString>(files::tr(some<const char*>()));
    gives<InputError>(InputError(some<QString>()));
    gives<QString>(some<const InputError&>().message());
    static_assert(std::is_base_of_v<std::runtime_error, InputError>);
}

void useJsonNode() {
    gives<JsonNode>(JsonNode::parse(some<QByteArray>(), some<QString>()));
    gives<bool>(some<const JsonNode&>().exists());
    gives<bool>(some<const JsonNode&>().isNull());
    gives<bool>(some<const JsonNode&>().isText());
    gives<JsonNode>(some<const JsonNode&>().withQuotedNumbers());
    gives<JsonNode>(some<const JsonNode&>()[some<const char*>()]);
    gives<std::vector<JsonNode>>(
        some<const JsonNode&>().items(some<qsizetype>(), some<qsizetype>()));
    gives<double>(some<const JsonNode&>().number(some<double>(), some<double>()));
    gives<double>(some<const JsonNode&>().numberOr(some<double>(), some<double>(), some<double>()));
    gives<int>(some<const JsonNode&>().whole(some<int>(), some<int>()));
    gives<int>(some<const JsonNode&>().wholeOr(some<int>(), some<int>(), some<int>()));
    gives<std::uint64_t>(some<const JsonNode&>().seed());
    gives<QByteArray>(some<const JsonNode&>().bytes(some<qsizetype>()));
    gives<bool>(some<const JsonNode&>().flagOr(some<bool>()));
    gives<QString>(some<const JsonNode&>().text());
    gives<QString>(some<const JsonNode&>().textOr(some<QString>(), some<qsizetype>()));
    gives<int>(some<const JsonNode&>().choice(some<QStringList>()));
    gives<int>(some<const JsonNode&>().choiceOr(some<int>(), some<QStringList>()));
    gives<bool>(some<const JsonNode&>().hasFormat(some<const char*>()));
    gives<int>(some<const JsonNode&>().checkFormat(some<const char*>(), some<int>()));
    gives<QVariant>(some<const JsonNode&>().unchecked());
    some<const JsonNode&>().noteUnknownKeys(some<QStringList>(), some<QStringList&>());
    gives<QString>(some<const JsonNode&>().located(some<QString>()));
    some<const JsonNode&>().refuse(some<QString>());
    gives<QStringList>(files::words(some<const char*>()));
}

void useLessonFile() {
    gives<int>(files::lessonVersion);
    gives<int>(files::maxSlides);
    gives<bool>(some<FigureSetting>() == some<const FigureSetting&>());
    Aggregate<FigureSetting, const chapters::Figure*, chapters::Values>::names(
        [](auto& it) { return std::tie(it.figure, it.values); });
    gives<QString>(some<const Slide&>().title());
    gives<bool>(some<Slide>() == some<const Slide&>());
    Aggregate<Slide, std::variant<FigureSetting, lab::Document>, QString, QString>::names(
        [](auto& it) { return std::tie(it.subject, it.note, it.answer); });
    gives<bool>(some<Lesson>() == some<const Lesson&>());
    Aggregate<Lesson, QString, std::vector<Slide>>::names(
        [](auto& it) { return std::tie(it.title, it.slides); });
    gives<Lesson>(files::readLesson(some<JsonNode>(), some<QStringList&>()));
    gives<QByteArray>(files::writeLesson(some<Lesson>()));
}

void useLevelFile() {
    gives<int>(files::levelVersion);
    gives<int>(files::maxInventory);
    gives<int>(files::maxTargets);
    gives<int>(files::maxFixed);
    gives<int>(files::maxWalls);
    gives<double>(files::shortestWall);
    gives<bool>(some<LevelFile::Origin>() == some<const LevelFile::Origin&>());
    Aggregate<LevelFile::Origin, std::uint64_t, int>::names(
        [](auto& it) { return std::tie(it.seed, it.salt); });
    gives<bool>(some<LevelFile>() == some<const LevelFile&>());
    Aggregate<LevelFile, puzzle::Level, QString, QString, int, std::optional<LevelFile::Origin>,
              int, bool>::names([](auto& it) {
        return std::tie(it.level, it.title, it.note, it.chapter, it.origin, it.effort, it.draft);
    });
    gives<QStringList>(files::kindWords());
    gives<QStringList>(files::hueWords());
    gives<LevelFile>(files::readLevel(some<JsonNode>(), some<QStringList&>()));
    gives<std::vector<puzzle::Piece>>(
        files::readPieces(some<JsonNode>(), some<int>(), some<QStringList&>()));
    gives<QByteArray>(files::writeLevel(some<LevelFile>()));
    gives<QJsonArray>(files::jsonOf(some<std::span<const puzzle::Piece>>()));
    gives<QString>(files::wordsFor(some<puzzle::Flaw>()));
}

void usePartJson() {
    gives<optics::Vec2>(files::readPoint(some<JsonNode>()));
    gives<QJsonArray>(files::jsonOf(some<optics::Vec2>()));
    gives<lab::Part>(files::readPart(some<JsonNode>(), some<QStringList&>()));
    gives<QJsonObject>(files::jsonOf(some<lab::Part>()));
}

void useProgressFile() {
    gives<int>(files::progressVersion);
    gives<bool>(some<LevelProgress>() == some<const LevelProgress&>());
    Aggregate<LevelProgress, bool, std::vector<puzzle::Piece>>::names(
        [](auto& it) { return std::tie(it.solved, it.placed); });
    gives<std::map<QString, LevelProgress>>(some<Progress>());
    gives<Progress>(files::readProgress(some<JsonNode>(), some<QStringList&>()));
    gives<QByteArray>(files::writeProgress(some<Progress>()));
}

void useRayOptics() {
    gives<bool>(files::isRayOptics(some<JsonNode>()));
    gives<lab::Document>(files::readRayOptics(some<JsonNode>(), some<QStringList&>()));
}

void useRayOpticsObjects() {
    Aggregate<RayOpticsSettings, double, double, bool>::names(
        [](auto& it) { return std::tie(it.density, it.lengthScale, it.colours); });
    gives<optics::Vec2>(files::readRayOpticsPoint(some<JsonNode>()));
    gives<std::optional<std::vector<lab::Part>>>(files::readRayOpticsObject(
        some<JsonNode>(), some<RayOpticsSettings>(), some<QStringList&>()));
}

void useReplayFile() {
    gives<int>(files::replayVersion);
    gives<int>(files::longestName);
    gives<int>(files::longestClock);
    gives<int>(files::keyBytes);
    gives<duel::Recording>(files::readReplay(some<JsonNode>(), some<QStringList&>()));
    gives<QJsonObject>(files::jsonOf(some<duel::Recording>()));
    gives<QByteArray>(files::writeReplay(some<duel::Recording>()));
    gives<QString>(files::divergenceOf(some<duel::RecordedMatch>(), some<duel::Recording>()));
    gives<std::optional<duel::Order>>(files::readOrder(some<JsonNode>()));
    gives<QJsonValue>(files::jsonOf(some<std::optional<duel::Order>>()));
    gives<QString>(files::hexOf(some<std::uint64_t>()));
    gives<std::uint64_t>(files::readHex(some<JsonNode>()));
}

void useSceneFile() {
    gives<int>(files::sceneVersion);
    Aggregate<LoadedScene, optics::Scene, QStringList, lab::Document, bool>::names(
        [](auto& it) { return std::tie(it.scene, it.warnings, it.document, it.imported); });
    gives<LoadedScene>(files::parseScene(some<QByteArray>(), some<QString>()));
    gives<lab::Document>(files::readScene(some<JsonNode>(), some<QStringList&>()));
    gives<QJsonObject>(files::jsonOf(some<lab::Document>()));
    gives<QByteArray>(files::writeScene(some<lab::Document>()));
}

void useSettingsFile() {
    gives<int>(files::settingsVersion);
    gives<QVariantMap>(files::readSettings(some<JsonNode>(), some<QStringList&>()));
    gives<QByteArray>(files::writeSettings(some<QVariantMap>()));
    gives<QSettings::Format>(files::settingsFormat());
    gives<QStringList>(files::vetSettings(some<QString>()));
}

void useStorage() {
    gives<qint64>(files::maxFileBytes);
    gives<QByteArray>(files::readFile(some<QString>()));
    gives<bool>(files::writeThrough(some<QFileDevice&>(), some<QByteArray>()));
    files::writeFile(some<QString>(), some<QByteArray>());
    files::writeOwnFile(some<QString>(), some<QByteArray>());
    gives<QString>(files::setAside(some<QString>()));
}

} // namespace released_files
