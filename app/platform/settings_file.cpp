#include "app/platform/settings_file.h"

#include "app/files/storage.h"
#include "app/platform/texts.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::platform {

using namespace files;

using namespace Qt::StringLiterals;

namespace {

constexpr std::array<std::array<const char*, 2>, 8> settingGroups{{
    {"arena", "arena briefed charged clock medals opponents people rung series skill"},
    {"display", "calm height maximised quality textPercent theme width"},
    {"files", "recent"},
    {"lessons", "work"},
    {"network", "address code joined listen name secret"},
    {"reading",
     "lastChapter page route place1 place2 place3 place4 place5 place6 place7 place8 place9 "
     "place10 place11 place12 place13 place14 place15 place16 place17 place18 place19 place20"},
    {"share", "site"},
    {"sound", "music muted volume"},
}};

/// Their keys are the ids of questions, exercises and practicals.
constexpr std::array openGroups{"answers", "exercises", "readings"};

bool readFromDevice(QIODevice& device, QVariantMap& settings) {
    try {
        QStringList warnings;
        settings = readSettings(JsonNode::parse(device.read(maxFileBytes), {}), warnings);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

bool writeToDevice(QIODevice& device, const QVariantMap& settings) {
    return writeThrough(dynamic_cast<QFileDevice&>(device), writeSettings(settings));
}

} // namespace

QVariantMap readSettings(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-settings", settingsVersion);
    QVariantMap settings;
    QStringList known = words("format version");
    for (const auto& [name, keys] : settingGroups) {
        known += words(name);
        const JsonNode group = root[name];
        if (!group.exists())
            continue;
        group.noteUnknownKeys(words(keys), warnings);
        for (const QString& key : words(keys))
            if (const JsonNode value = group[qPrintable(key)]; value.exists())
                settings[known.last() + u'/' + key] = value.unchecked();
    }
    for (const char* name : openGroups) {
        known += words(name);
        const QVariantMap group = root[name].unchecked().toMap();
        for (const auto& [id, value] : group.asKeyValueRange())
            settings[known.last() + u'/' + id.trimmed().toLower()] = value;
    }
    root.noteUnknownKeys(known, warnings);
    return settings;
}

QByteArray writeSettings(const QVariantMap& settings) {
    QJsonObject root{{u"format"_s, u"fanlight-settings"_s}, {u"version"_s, settingsVersion}};
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        QJsonObject group = root.value(key.section(u'/', 0, 0)).toObject();
        group[key.section(u'/', 1)] = QJsonValue::fromVariant(value);
        root[key.section(u'/', 0, 0)] = group;
    }
    return QJsonDocument(root).toJson();
}

QSettings::Format settingsFormat() {
    static const QSettings::Format format =
        QSettings::registerFormat(u"json"_s, readFromDevice, writeToDevice);
    return format;
}

QStringList vetSettings(const QString& path) {
    QStringList warnings;
    try {
        if (QFile::exists(path))
            static_cast<void>(readSettings(JsonNode::parse(readFile(path), path), warnings));
        return warnings;
    } catch (const InputError& error) {
        return {tr("Your settings could not be read, and are kept as %1. %2")
                    .arg(setAside(path), error.message())};
    }
}

} // namespace fanlight::platform
