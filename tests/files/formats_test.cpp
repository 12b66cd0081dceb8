#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/duel/formats/replay_file.h"
#include "app/platform/settings_file.h"
#include "app/puzzle/formats/progress_file.h"
#include "model/import/ray_optics_file.h"
#include "model/scene/components/unpacking.h"
#include "model/scene/scene_file.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace fanlight::tests::formats_test {

using namespace files;
using namespace scene;
using namespace classroom;
using namespace duel;
using namespace platform;
using namespace puzzle;

/// A component keeps its templates as they were written, so its parts are what is compared.
QByteArray writeExpanded(Document document) {
    for (const Element& part : std::vector(document.parts))
        if (const auto* component = part.as<Component>())
            std::ranges::move(unpackParts(*component), std::back_inserter(document.parts));
    std::erase_if(document.parts, [](const Element& it) { return it.as<Component>() != nullptr; });
    return writeScene(document);
}

/// Opens a file of the format that a sample is named for, and returns it as we would save it.
QByteArray resaved(const QString& sample, const QString& path, QStringList& warnings) {
    const JsonNode root = readJson(path);
    const QString format = sample.section("-v", 0, 0);
    return format == "lesson"       ? writeLesson(readLesson(root, warnings))
           : format == "hand-in"    ? classroom::writeHandIn(classroom::readHandIn(root, warnings))
           : format == "level"      ? writeLevel(readLevel(root, warnings))
           : format == "progress"   ? writeProgress(readProgress(root, warnings))
           : format == "replay"     ? writeReplay(readReplay(root, warnings))
           : format == "settings"   ? writeSettings(readSettings(root, warnings))
           : format == "ray-optics" ? writeExpanded(readRayOptics(root, warnings))
                                    : writeExpanded(readScene(root, warnings));
}

QByteArray withLoudKeys(const QByteArray& bytes) {
    QString text = QString::fromUtf8(bytes);
    for (const auto& key : QRegularExpression(R"("\w+":)").globalMatch(QString(text)))
        text.replace(key.capturedStart(), key.capturedLength(), key.captured().toUpper());
    return text.toUtf8();
}

/// A scene that set no limits is given none, and a polariser's direction is now its axis.
QJsonValue asSavedNow(const QJsonValue& saved, const QJsonValue& opened) {
    QJsonArray list = saved.toArray();
    for (int i = 0; i < list.size(); ++i)
        list[i] = asSavedNow(list[i], opened[i]);
    QJsonObject object = saved.toObject();
    for (const QString& key : object.keys())
        object[key] = asSavedNow(object[key], opened[key]);
    if (opened["limits"].isUndefined())
        object.remove("limits");
    if (object.contains("passes"))
        object["axis"] = object.take("passes") == "p" ? 90 : 0;
    return saved.isArray() ? QJsonValue(list) : saved.isObject() ? QJsonValue(object) : saved;
}

class FormatsTest : public QObject {
    Q_OBJECT

    const QDir samples{inTests("samples")};
    QTemporaryDir folder;
    // The features declare the settings' keys, so a build without them knows none.
    const QStringList names = samples.entryList(QDir::Files)
                                  .filter(QRegularExpression(HAS_FEATURES ? "" : "^(?!settings)"));

private slots:
    void everyVersionOfEveryFormatHasASample() {
        const QMap<QString, int> newest{{"hand-in", classroom::handInVersion},
                                        {"lesson", lessonVersion},
                                        {"level", levelVersion},
                                        {"progress", progressVersion},
                                        {"replay", replayVersion},
                                        {"scene", sceneVersion},
                                        {"settings", settingsVersion}};
        for (const auto& [format, last] : newest.asKeyValueRange())
            for (int version = 1; version <= last; ++version)
                QCOMPARE(samples.entryList({QString("%1-v%2.*").arg(format).arg(version)}).size(),
                         1);
    }

    void whatTheFirstReleaseSavedOpensWhole() {
        using namespace tests;
        for (const QJsonValue before : recorded("samples")) {
            const QString sample = before["file"].toString();
            writeFile(folder.filePath("saved"), QJsonDocument(before["saved"].toObject()).toJson());
            for (const QString& path : {samples.filePath(sample), folder.filePath("saved")}) {
                QStringList warnings;
                if (names.contains(sample))
                    QKEEPS(objectIn(resaved(sample, path, warnings)),
                           asSavedNow(before["saved"], objectIn(readFile(path))));
                QCOMPARE(warnings, QStringList());
            }
        }
    }

    void howAFileWasSavedChangesNothing() {
        for (const QString& sample : names) {
            QStringList warnings;
            const QByteArray clean = readFile(samples.filePath(sample));
            const QByteArray expected = resaved(sample, samples.filePath(sample), warnings);
            QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
            const QByteArrayList variants{"\xef\xbb\xbf" + clean,
                                          QByteArray(clean).replace("\n", "\r\n"),
                                          utf16(QString::fromUtf8(clean)), withLoudKeys(clean)};
            for (const QByteArray& bytes : variants) {
                const QString path = folder.filePath("Урок 光 %1 a.FANLIGHT");
                writeFile(path, bytes);
                QCOMPARE(resaved(sample, path, warnings), expected);
            }
            QCOMPARE(warnings, QStringList());
        }
    }

    void anUnknownKeyInAnyObjectIsNamed() {
        for (const QString& sample : names) {
            // Their version 2 saved its working state too, so any key may be there.
            if (sample == "ray-optics-v2.json")
                continue;
            const QByteArray clean = readFile(samples.filePath(sample));
            for (qsizetype at = clean.indexOf('{'); at >= 0; at = clean.indexOf('{', at + 1)) {
                // A later release may ask other questions, and their points are read loosely.
                if (clean.left(at).endsWith("\"answers\": ") || clean.mid(at, 4) == "{\"x\"")
                    continue;
                // A brace in a formula opens no object.
                if (!clean.mid(at + 1).trimmed().startsWith('"'))
                    continue;
                // A crop box is only for their editor, and none of it is read.
                if (clean.mid(at).startsWith(R"({"type": "CropBox")"))
                    continue;
                // These keys are names that people chose.
                if (clean.mid(at, 8) == "{\"Fence\"" || clean.mid(at, 4) == "{\"N\"")
                    continue;
                QStringList warnings;
                writeFile(folder.filePath("odd"),
                          QByteArray(clean).insert(at + 1, "\"colur\": 1,"));
                resaved(sample, folder.filePath("odd"), warnings);
                QVERIFY2(warnings.join(' ').contains("\"colur\""),
                         qPrintable(sample + clean.mid(at, 40)));
            }
        }
    }

    void damagedSettingsAreSetAside() {
        const QString path = folder.filePath("settings.json");
        writeFile(path, "{\"format\": ");
        QVERIFY(vetSettings(path).value(0).contains("settings.json.damaged"));
        QCOMPARE(readFile(path + ".damaged"), "{\"format\": ");
    }
};

const Listed<FormatsTest> listed("files.formats");

} // namespace fanlight::tests::formats_test

#include "formats_test.moc"
