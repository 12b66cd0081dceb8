#include "app/platform/settings_file.h"

#include "app/platform/settings.h"
#include "app/platform/texts.h"
#include "model/files/storage.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::platform {

using namespace files;

namespace {

/// By group. A group with no keys takes any.
QMap<QString, QStringList>& declaredKeys() {
    static QMap<QString, QStringList> all;
    return all;
}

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

DeclaredSettings::DeclaredSettings(const char* group, const char* spacedKeys, int count) noexcept {
    QStringList& keys = declaredKeys()[QLatin1StringView(group)];
    for (const QString& key : QString::fromLatin1(spacedKeys).split(u' ', Qt::SkipEmptyParts))
        for (int number = 1; number <= (key.endsWith(u'#') ? count : 1); ++number)
            keys.append(QString(key).replace(u'#', QString::number(number)));
}

QVariantMap readSettings(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-settings", settingsVersion);
    QVariantMap settings;
    for (const auto& [name, keys] : declaredKeys().asKeyValueRange()) {
        const JsonNode group = root[qPrintable(name)];
        if (keys.isEmpty()) {
            const QVariantMap values = group.unchecked().toMap();
            for (const auto& [id, value] : values.asKeyValueRange())
                settings[name + u'/' + id.trimmed().toLower()] = value;
        } else if (group.exists()) {
            group.noteUnknownKeys(keys, warnings);
            for (const QString& key : std::as_const(keys))
                if (const JsonNode value = group[qPrintable(key)]; value.exists())
                    settings[name + u'/' + key] = value.unchecked();
        }
    }
    root.noteUnknownKeys(declaredKeys().keys() + words("format version"), warnings);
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
            static_cast<void>(readSettings(readJson(path), warnings));
        return warnings;
    } catch (const InputError& error) {
        return {tr("Your settings could not be read, and are kept as %1. %2")
                    .arg(setAside(path), error.message())};
    }
}

} // namespace fanlight::platform
