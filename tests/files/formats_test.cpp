#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/duel/formats/replay_file.h"
#include "app/files/storage.h"
#include "app/platform/settings_file.h"
#include "app/puzzle/formats/progress_file.h"
#include "app/scene/components/unpacking.h"
#include "app/scene/ray_optics/import.h"
#include "app/scene/scene_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace formats_test {

using namespace fanlight::files;
using namespace fanlight::scene;
using namespace fanlight::classroom;
using namespace fanlight::duel;
using namespace fanlight::platform;
using namespace fanlight::puzzle;

/// A component keeps its templates as they were written, so its parts are what is compared.
QByteArray writeExpanded(Document document) {
    for (const Element& part : std::vector(document.parts))
        if (const auto* component = part.as<Component>())
            std::ranges::move(partsOf(*component), std::back_inserter(document.parts));
    std::erase_if(document.parts, [](const Element& it) { return it.as<Component>() != nullptr; });
    return writeScene(document);
}

/// Opens a file of the format that a sample is named for, and returns it as we would save it.
QByteArray resaved(const QString& sample, const QString& path, QStringList& warnings) {
    const JsonNode root = JsonNode::parse(readFile(path), path);
    const QString format = sample.section("-v", 0, 0);
    return format == "lesson" ? writeLesson(readLesson(root, warnings))
           : format == "hand-in"
               ? fanlight::classroom::writeHandIn(fanlight::classroom::readHandIn(root, warnings))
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

class FormatsTest : public QObject {
    Q_OBJECT

    const QDir samples{fanlight::tests::inTests("samples")};
    QTemporaryDir folder;

private slots:
    void everyVersionOfEveryFormatHasASample() {
        const QMap<QString, int> newest{{"hand-in", fanlight::classroom::handInVersion},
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

    void howAFileWasSavedChangesNothing() {
        for (const QString& sample : samples.entryList(QDir::Files)) {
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
        for (const QString& sample : samples.entryList(QDir::Files)) {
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

const fanlight::tests::Listed<FormatsTest> listed("files.formats");

} // namespace formats_test

#include "formats_test.moc"
