#include "app/classroom/formats/lesson_file.h"
#include "app/files/lesson_file.h"
#include "app/files/progress_file.h"
#include "app/files/replay_file.h"
#include "app/files/scene_file.h"
#include "app/files/settings_file.h"
#include "app/files/storage.h"
#include "chapters/catalogue.h"
#include "optics/tracer/tracer.h"
#include "tests/release/recorded.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace released_library_test {

using namespace released;
using namespace fanlight;
using namespace fanlight::files;

QByteArray savedAgain(const QByteArray& bytes, QStringList& warnings) {
    const JsonNode root = JsonNode::parse(bytes, "sample");
    return root.hasFormat("fanlight-lesson")     ? writeLesson(readLesson(root, warnings))
           : root.hasFormat("fanlight-level")    ? writeLevel(readLevel(root, warnings))
           : root.hasFormat("fanlight-progress") ? writeProgress(readProgress(root, warnings))
           : root.hasFormat("fanlight-replay")   ? writeReplay(readReplay(root, warnings))
           : root.hasFormat("fanlight-settings") ? writeSettings(readSettings(root, warnings))
                                                 : writeScene(readScene(root, warnings));
}

/// A lesson is saved in its newest version, and a scene that set no limits is given none.
QJsonValue asSavedNow(const QJsonValue& saved, const QJsonValue& opened) {
    QJsonArray list = saved.toArray();
    for (int i = 0; i < list.size(); ++i)
        list[i] = asSavedNow(list[i], opened[i]);
    QJsonObject object = saved.toObject();
    for (const QString& key : object.keys())
        object[key] = asSavedNow(object[key], opened[key]);
    if (saved["format"] == "fanlight-lesson")
        object["version"] = classroom::lessonVersion;
    if (opened["limits"].isUndefined())
        object.remove("limits");
    return saved.isArray() ? QJsonValue(list) : saved.isObject() ? QJsonValue(object) : saved;
}

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleOpensWhole() {
        for (const QJsonObject& before : recorded("samples"))
            for (const QByteArray& bytes : {bytesIn(samplePath(before["file"].toString())),
                                            QJsonDocument(before["saved"].toObject()).toJson()}) {
                QStringList warnings;
                QKEEPS(objectIn(savedAgain(bytes, warnings)),
                       asSavedNow(before["saved"], objectIn(bytes)));
                QCOMPARE(warnings, QStringList());
            }
    }

    void aProgramReadsASceneTracesItAndWritesItBack() {
        LoadedScene loaded = parseScene(R"({"format": "fanlight-scene", "version": 1,
            "limits": {"maxDepth": 30, "minPower": 0}, "objects": [
            {"type": "laser", "at": [-2, 0], "angle": 0, "wavelength": 500},
            {"type": "slab", "at": [0, 0], "material": {"n": 1.5}},
            {"type": "absorber", "id": "screen", "points": [[2, -1], [2, 1]]}]})",
                                        "slab");
        // A slab passes 2n / (n² + 1), with all its echoes.
        QNEAR(optics::trace(loaded.scene).ledger().absorbers, 3 / 3.25, 1e-12);

        loaded.document.title = "Denser";
        // A released program edits a part's values through its JSON.
        QJsonObject slab = jsonOf(loaded.document.parts[1]);
        slab["material"] = QJsonObject{{"n", 2}};
        QStringList warnings;
        const lab::Part denser =
            readPart(JsonNode::parse(QJsonDocument(slab).toJson(), "slab"), warnings);
        loaded.document.parts[1] = denser;
        loaded.document.parts[1].id = "denser";
        QNEAR(optics::trace(lab::sceneOf(loaded.document)).ledger().absorbers, 4 / 5.0, 1e-12);
        const QTemporaryDir folder;
        const QString path = folder.filePath("denser.fanlight");
        writeFile(path, writeScene(loaded.document));

        const LoadedScene again = parseScene(readFile(path), path);
        QVERIFY(again.document == loaded.document);
        QNEAR(optics::trace(again.scene).ledger().absorbers, 4 / 5.0, 1e-12);
        QCOMPARE(objectIn(readFile(path))["version"].toInt(), 1);
    }

    void theManualsFigureListsItselfBesideOurs() {
        QVERIFY(chapters::findFigure(u"snell"));
        const chapters::Figure* pool = chapters::findFigure(u"apparent-depth");
        QVERIFY(pool);
        chapters::Values values(pool->parameters);
        values.set("n", 1.25);
        QNEAR(std::get<double>(pool->show(values).readouts.at(0).value), 0.8, 1e-12);
    }
};

const fanlight::tests::Listed<LibraryTest> listed("release.library");

} // namespace released_library_test

#include "library_test.moc"
