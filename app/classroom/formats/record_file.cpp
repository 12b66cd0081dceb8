#include "app/classroom/formats/record_file.h"

#include "app/classroom/lesson.h"
#include "app/platform/keeping.h"
#include "model/files/storage.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>

namespace fanlight::classroom {

namespace {

constexpr int markBookVersion = 1;
constexpr int mostSections = 20'000;
constexpr auto labelName = u"format.json";

QString fileOfSection(const QString& section) {
    return section + u".json"_s;
}

ZipReader openRecords(const QByteArray& bytes, const QString& source) {
    const QString label = QString::fromUtf16(labelName);
    if (!RecordFile::recognises(bytes))
        throw files::InputError(
            classroom::tr("%1 is not a mark book, or it is damaged.").arg(source));
    ZipReader archive(bytes, source, mostSections);
    files::JsonNode::parse(archive.read(label), source)
        .checkFormat("fanlight-mark-book", markBookVersion);
    return archive;
}

QJsonObject unpackSection(const ZipReader& archive, const QString& section) {
    const QString name = fileOfSection(section);
    return archive.contains(name)
               ? files::JsonNode::parse(archive.read(name), name).value().toObject()
               : QJsonObject();
}

double timeOfRecord(const QJsonValue& record) {
    return record[u"time"].toDouble();
}

/// The records of `offered` that are later than their namesakes in `held`.
QJsonObject findLaterRecords(const QJsonObject& offered, const QJsonObject& held) {
    QJsonObject later;
    for (auto record = offered.begin(); record != offered.end(); ++record)
        if (timeOfRecord(*record) > timeOfRecord(held[record.key()]))
            later[record.key()] = *record;
    return later;
}

void addRecords(QJsonObject& section, const QJsonObject& records) {
    for (auto record = records.begin(); record != records.end(); ++record)
        section[record.key()] = *record;
}

} // namespace

bool RecordFile::recognises(const QByteArray& bytes) {
    try {
        return isZip(bytes) &&
               ZipReader(bytes, {}, mostSections).contains(QString::fromUtf16(labelName));
    } catch (const files::InputError&) {
        return false;
    }
}

bool RecordFile::refresh() {
    m_isRead = false;
    // A file that has gone is written again from what is remembered of it.
    if (!QFile::exists(m_path))
        return false;
    const QByteArray bytes = readFileOrZip(m_path);
    const bool hasChanged = !m_stored || m_stored->bytes() != bytes;
    if (hasChanged) {
        m_stored = openRecords(bytes, m_path);
        m_loaded.clear();
    }
    m_isRead = true;
    return hasChanged;
}

void RecordFile::save() {
    if (isSaved())
        return;
    // On a full disk there is no lock to be had, and it is the write that says why.
    const QString lockPath = m_path + u".lock"_s;
    constexpr int mostTries = 25;
    platform::Lock lock = platform::takeLock(lockPath);
    for (int tries = 1; !lock && platform::isLocked(lockPath); ++tries) {
        if (tries == mostTries)
            throw files::InputError(classroom::tr("Another window is writing to %1.").arg(m_path));
        QThread::msleep(20);
        lock = platform::takeLock(lockPath);
    }
    if (!lock)
        lock = platform::takeLock(lockPath);
    refresh();
    const QByteArray whole = bytes();
    if (whole.size() > maxZipBytes)
        throw files::InputError(
            classroom::tr("The mark book has reached its limit of %L1 MiB. Remove a class "
                          "that you no longer teach, and delete it under Removed.")
                .arg(maxZipBytes >> 20));
    ZipReader written(whole, m_path, mostSections);
    files::writeFile(m_path, whole);
    m_stored = std::move(written);
    m_unsaved.clear();
}

QByteArray RecordFile::bytes() const {
    ZipFiles changed{{QString::fromUtf16(labelName),
                      QJsonDocument(QJsonObject{{u"format"_s, u"fanlight-mark-book"_s},
                                                {u"version"_s, markBookVersion}})
                          .toJson()}};
    for (const auto& unsaved : m_unsaved)
        changed.emplace_back(fileOfSection(unsaved.first),
                             QJsonDocument(load(unsaved.first)).toJson(QJsonDocument::Compact));
    return writeZip(changed, m_stored ? m_stored->bytes() : QByteArray());
}

QStringList RecordFile::merge(const QByteArray& other, const QString& source) {
    const ZipReader archive = openRecords(other, source);
    // A year of marks unpacks to about 6 MiB.
    constexpr qint64 mostUnpacked = 4 * maxZipBytes;
    qint64 unpacked = 0;
    for (const QString& name : archive.names())
        unpacked += archive.sizeOf(name);
    if (unpacked > mostUnpacked)
        throw files::InputError(classroom::tr("%1 unpacks to more than the limit of %L2 MiB.")
                                    .arg(source)
                                    .arg(mostUnpacked >> 20));
    // Nothing is taken from a copy until all of it has been read.
    std::map<QString, QJsonObject> later;
    for (const QString& name : archive.names())
        if (name.endsWith(u".json") && name != QStringView(labelName))
            later[name.chopped(5)] =
                findLaterRecords(unpackSection(archive, name.chopped(5)), load(name.chopped(5)));
    QStringList mixed;
    for (const auto& [section, records] : later) {
        if (records.isEmpty())
            continue;
        if (!load(section).isEmpty())
            mixed.append(section);
        addRecords(m_unsaved[section], records);
        addRecords(m_loaded[section], records);
    }
    return mixed;
}

const QJsonObject& RecordFile::load(const QString& section) const {
    if (const auto known = m_loaded.find(section); known != m_loaded.end())
        return known->second;
    QJsonObject records = m_stored ? unpackSection(*m_stored, section) : QJsonObject();
    if (const auto unsaved = m_unsaved.find(section); unsaved != m_unsaved.end())
        addRecords(records, findLaterRecords(unsaved->second, records));
    return m_loaded[section] = records;
}

QJsonObject RecordFile::read(const QString& section, const QString& prefix) const {
    const QJsonObject& records = load(section);
    QJsonObject values;
    for (auto record = records.begin(); record != records.end(); ++record)
        if (const QString key = record.key(); key.startsWith(prefix))
            if (const QJsonValue value = QJsonValue(*record)[u"value"]; !value.isUndefined())
                values[key.mid(prefix.size())] = value;
    return values;
}

QJsonValue RecordFile::readOne(const QString& section, const QString& key) const {
    const QJsonValue value = load(section)[key][u"value"];
    return value.isUndefined() ? QJsonValue() : value;
}

RecordFile::Record RecordFile::put(const Record& record) {
    Record before{record.section, record.key, readOne(record.section, record.key)};
    if (before.value == record.value)
        return before;
    // A change stands even if the last one was made by a clock that was fast.
    QJsonObject stamped{
        {u"time"_s, std::max(timeOfRecord(load(record.section)[record.key]) + 1,
                             static_cast<double>(QDateTime::currentMSecsSinceEpoch()))}};
    if (!record.value.isNull())
        stamped[u"value"] = record.value;
    m_unsaved[record.section][record.key] = stamped;
    m_loaded[record.section][record.key] = stamped;
    return before;
}

} // namespace fanlight::classroom
