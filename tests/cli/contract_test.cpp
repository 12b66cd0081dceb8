#include "tests/support/recorded.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

namespace fanlight::tests::contract_test {

using files::readFile;

bool hasKeys(const QJsonValue& object, const QString& spaced) {
    const QStringList keys = spaced.split(' ');
    return std::ranges::all_of(keys,
                               [&](const QString& key) { return !object[key].isUndefined(); });
}

QJsonObject withId(const QJsonArray& list, const QJsonValue& id) {
    for (const QJsonValue each : list)
        if (each["id"] == id)
            return each.toObject();
    return {};
}

/// What people's scripts and stored seeds rely on.
class ContractTest : public QObject {
    Q_OBJECT

    const QString scene = inTests("samples/scene-v1-parts.json");
    QTemporaryDir folder;

private slots:
    void everyFigureKeepsItsParametersAndReadouts() {
        const QJsonArray list = run({"figure", "--list"}).output.array();
        for (const QJsonValue before : recorded("figures")) {
            const QString id = before["id"].toString();
            const QJsonObject figure = withId(list, id);
            QVERIFY2(hasKeys(figure, "id chapter title parameters"), qPrintable(id));
            for (const QJsonValue range : before["parameters"].toArray()) {
                const QJsonObject now = withId(figure["parameters"].toArray(), range["id"]);
                QVERIFY2(hasKeys(now, "id label min max default unit") &&
                             now["min"].toDouble() <= range["min"].toDouble() &&
                             now["max"].toDouble() >= range["max"].toDouble(),
                         qPrintable(id + ": " + range["id"].toString()));
            }
            const QJsonDocument shown = run({"figure", id}).output;
            QVERIFY2(hasKeys(shown.object(), "readouts description"), qPrintable(id));
            for (const QJsonValue key : before["readouts"].toArray())
                QVERIFY2(hasKeys(shown["readouts"], key.toString()),
                         qPrintable(id + ": " + key.toString()));
        }
    }

    void traceKeepsItsKeys() {
        const QJsonDocument result = run({"trace", scene, "--paths"}).output;
        QVERIFY(hasKeys(result.object(), "emitted segments absorbed ledger detectors paths"));
        QVERIFY(hasKeys(result["absorbed"], "stop"));
        QVERIFY(hasKeys(result["ledger"], "absorbers glass mirrors escaped cutoff"));
        QVERIFY(hasKeys(result["detectors"][0], "id power"));
        QVERIFY(hasKeys(result["paths"][0], "from to wavelength power depth"));
        QVERIFY(hasKeys(run({"trace", scene, "--benchmark"}).output.object(),
                        "segments segmentsPerSecond"));

        QVERIFY(outputOf(programPath(), {"trace", scene, "--irradiance"})
                    .startsWith("Position,Irradiance\n0,"));
    }

    void aSeedGivesTheSameMatchAndItsReplayStillPlays() {
        const QString path = folder.filePath("match.fanlight");
        for (const QJsonValue before : recorded("duels")) {
            const Run played = run({"duel", "--seed", before["seed"].toString(), "--bots",
                                    before["bots"].toString(), "--record", path});
            QKEEPS(played.output.object(), before["printed"]);
            QKEEPS(objectIn(readFile(path)), before["replay"]);
            QKEEPS(run({"replay", saved(before["replay"].toObject())}).output.object(),
                   before["printed"]);
        }
    }

    void aSeedAndASaltGiveTheSameLevel() {
        const QString path = folder.filePath("level.fanlight");
        for (const QJsonValue before : recorded("puzzles")) {
            const Run made = run({"puzzle", "--seed", before["seed"].toString(), "--salt",
                                  before["salt"].toString(), "--out", path});
            QKEEPS(made.output.object(), before["printed"]);
            QKEEPS(objectIn(readFile(path)), before["level"]);
            const Run verified = run({"puzzle", "--verify", saved(before["level"].toObject())});
            QVERIFY(verified.status == 0 && hasKeys(verified.output.object(), "levels failed"));
        }
    }

    void exitCodesKeepTheirMeanings() {
        for (const QString& command :
             files::words(" figure trace wave render duel replay puzzle lesson book"))
            for (const auto& [flag, status] :
                 {std::pair{"--help", 0}, {"--version", 0}, {"--no-such-flag", 2}})
                QCOMPARE(run((command + ' ' + flag).split(' ', Qt::SkipEmptyParts)).status, status);
        QCOMPARE(run({"trace", folder.filePath("absent.json")}).status, 2);

        QJsonObject replay = recorded("duels").at(0)["replay"].toObject();
        replay["seed"] = "999";
        QCOMPARE(run({"replay", saved(replay)}).status, 1);
        QJsonObject level = recorded("puzzles").at(0)["level"].toObject();
        level["source"] = objectIn(R"({"at": [0.3, 0.3], "angle": 180})");
        QCOMPARE(run({"puzzle", "--verify", saved(level)}).status, 1);
    }

    void everyPageNameIsStillKnown() {
        // A name is checked before the display is asked for, so no window need open.
        for (const QString& page :
             QString("home 1 2 3 4 5 6 7 8 9 10 arena puzzles lab lessons about").split(' '))
            QVERIFY2(run({"--page", page}).errors.contains("no display"), qPrintable(page));
        QVERIFY(!run({"--page", "nowhere"}).errors.contains("no display"));
    }

private:
    [[nodiscard]] QString saved(const QJsonObject& object) const {
        files::writeFile(folder.filePath("saved"), QJsonDocument(object).toJson());
        return folder.filePath("saved");
    }
};

const Listed<ContractTest> listed("cli.contract");

} // namespace fanlight::tests::contract_test

#include "contract_test.moc"
