#include "model/files/storage.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QImage>

namespace fanlight::tests::commands_test {

const QString sample = inTests("samples/scene-v1.json");

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void traceListsAnObjectsImages() {
        const QJsonArray images =
            run({"trace", inTests("samples/scene-v2.json")}).output["images"].toArray();
        const QJsonObject first = images.at(0).toObject();
        // The first lens forms an image 60 cm behind it, which is 59 cm behind the second.
        const double v = 1 / (1 / 20.0 + 1 / 59.0);
        QCOMPARE(first["of"].toString(), "candle");
        QCOMPARE(first["virtual"], false);
        QNEAR(first["foot"][0].toDouble(), 1 + v, 1e-6);
        QNEAR(first["magnification"].toDouble(), -2 * v / 59, 1e-6);
        QNEAR(first["tip"][1].toDouble(), 3 * -2 * v / 59, 1e-6);
        QVERIFY(!run({"trace", sample}).output.object().contains("images"));
    }

    void traceJudgesADrawing() {
        const QTemporaryDir own;
        const auto check = [&](const QByteArray& drawing) {
            // u = 30 and f = 10, so v = 15 and the image is half as high.
            files::writeFile(own.filePath("scene.json"),
                             R"({"format": "fanlight-scene", "version": 3, "objects": [
                {"type": "object", "points": [[-30, 0], [-30, 4]]},
                {"type": "ideal-lens", "points": [[0, -8], [0, 8]], "focalLength": 10}]})");
            files::writeFile(own.filePath("drawing.json"), drawing);
            return run(
                {"trace", own.filePath("scene.json"), "--check", own.filePath("drawing.json")});
        };
        QCOMPARE(
            check(R"({"rays": [[[-30, 4], [0, -6], [15, -2]], [[-30, 4], [0, 4], [15, 10]]],
                           "image": {"foot": [10, 0], "tip": [10, -2]}})")
                .output,
            QJsonDocument::fromJson(
                R"({"rays": [{"right": true, "slip": null}, {"right": false, "slip": "wrong-focus"}],
                                             "image": {"right": false, "slip": "image-at-focus"}})"));
        QVERIFY(check(R"({"rays": [], "image": {"foot": [15, 0], "tip": [15, -2]}})")
                    .output["image"]["right"]
                    .toBool());
        const Run refused = check(R"({"rays": [[[1, 2]]]})");
        QVERIFY(refused.status == 2 && refused.errors.contains("rays[0]"));
    }

    void waveTakesTheMeanOfSAndPAndRefusesWhatItCannotSolve() {
        const QString path = folder.filePath("wave.json");
        const QByteArray scene =
            QByteArray("{'format': 'fanlight-scene', 'version': 2, 'unit': 'nm', "
                       "'bounds': {'min': [-1000, -2500], 'max': [1000, 2500]}, 'objects': ["
                       "{'type': 'laser', 'at': [-700, 0], 'angle': 0, 'waist': 1000, "
                       "'wavelength': 500, 'power': 2}, "
                       "{'type': 'slab', 'at': [500, 0], 'width': 1000, 'height': 5000, "
                       "'material': {'n': 1.5}}, "
                       "{'type': 'detector', 'id': 'behind', 'points': [[600, -2500], [600, "
                       "2500]], 'binSize': 100}]}")
                .replace('\'', '"');
        files::writeFile(path, scene);
        const Run solved = run({"wave", path, "--out", folder.filePath("wave.png")});
        QCOMPARE(solved.output["emitted"].toDouble(), 2);
        QCOMPARE(solved.output["detectors"][0]["id"].toString(), "behind");
        QNEAR(solved.output["detectors"][0]["power"].toDouble(), 2 * 0.96, 0.01);
        QVERIFY(solved.output["cells"].toInt() > 0 && solved.output["steps"].toInt() > 0);
        QVERIFY(!QImage(folder.filePath("wave.png")).isNull());
        for (const auto& [from, to, cause] : {std::tuple("\"nm\"", "\"mm\"", "wavelengths across"),
                                              {"\"unit\": \"nm\",", "", "unit"},
                                              {"\"wavelength\": 500,", "", "one wavelength"}}) {
            files::writeFile(path, QByteArray(scene).replace(from, to));
            const Run refused = run({"wave", path});
            QVERIFY2(refused.status == 2 && refused.errors.contains(cause),
                     qPrintable(refused.errors));
        }
    }

    void aFailedWriteToStandardOutputIsARefusal() {
        for (const QString arguments :
             {"--help", "--help-all", "--version", "render --help", "figure --list", "figure snell",
              "trace SAMPLE", "trace SAMPLE --paths", "trace PARTS --irradiance", "replay REPLAY",
              "duel --seed 1 --bots rookie,rookie", "puzzle --verify LEVEL"})
            for (const char* redirection : {"exec >/dev/full", "exec >&-"}) {
                const Run failed =
                    run(arguments.split(' ')
                            .replaceInStrings("SAMPLE", sample)
                            .replaceInStrings("PARTS", inTests("samples/scene-v1-parts.json"))
                            .replaceInStrings("REPLAY", inTests("samples/replay-v1.fanlight"))
                            .replaceInStrings("LEVEL", inTests("samples/level-v1.json")),
                        {"DISPLAY="}, redirection);
                QVERIFY2(failed.status == 2 && failed.errors.contains("standard output"),
                         qPrintable(arguments + ' ' + redirection));
            }
    }

    void qtsOwnOptionsAreLeftToQt() {
        const Run drawn =
            run({"render", "-platform", "offscreen", sample, "--out", "a.png", "-style=fusion"});
        QVERIFY2(drawn.errors.contains("platform has no graphics"), qPrintable(drawn.errors));
    }

    void puzzleRepeatsExactlyAndVerifies() {
        const auto generated = [&](const char* name) {
            run({"puzzle", "--seed", "12", "--difficulty", "5", "--out", folder.filePath(name)});
            return files::readFile(folder.filePath(name));
        };
        QJsonObject level = QJsonDocument::fromJson(generated("a.json")).object();
        QCOMPARE(generated("b.json"), generated("a.json"));
        QCOMPARE(run({"puzzle", "--verify", folder.filePath("a.json")}).status, 0);
        QJsonArray solution = level["solution"].toArray();
        solution.removeFirst();
        level["solution"] = solution;
        files::writeFile(folder.filePath("a.json"), QJsonDocument(level).toJson());
        const Run tampered = run({"puzzle", "--verify", folder.filePath("a.json")});
        QVERIFY(tampered.status == 1 && tampered.errors.contains("does not light every target"));
        const Run campaign = run({"puzzle", "--verify"});
        QVERIFY2(campaign.status == 0, qPrintable(campaign.errors));
        QCOMPARE(campaign.output["levels"].toInt(), 66);
    }

    void traceReportsItsLedgerAndPaths() {
        const QJsonDocument result = run({"trace", sample, "--paths"}).output;
        double booked = 0;
        for (const QJsonValue line : result["ledger"].toObject())
            booked += line.toDouble();
        QNEAR(booked, 3, 1e-9);
        QNEAR(result["emitted"].toDouble(), 3, 1e-12);
        QNEAR(result["absorbed"]["screen"].toDouble(), 2 * std::exp(-0.55 * 0.5), 0.02);
        QCOMPARE(result["paths"].toArray().size(), result["segments"].toInt());
        QCOMPARE(result["paths"][0],
                 QJsonDocument::fromJson(
                     R"({"from":[0.5,2.5],"to":[1,2.5],"wavelength":532,"power":2,"depth":0})")
                     .object());
    }

    void figureListsAndReadsOutInAnyLocale() {
        const QJsonArray list = run({"figure", "--list"}).output.array();
        QCOMPARE(list[7]["id"].toString(), "snell");
        QCOMPARE(list[7]["parameters"][0]["max"].toInt(), 90);
        const QJsonDocument bent = run({"figure", "snell", "--set", "angle=45", "--set", "n=1,5"},
                                       {"DISPLAY=", "LC_ALL=de_DE.UTF-8"})
                                       .output;
        QNEAR(bent["readouts"]["refractedAngle"].toDouble(), 28.13, 0.005);
        QVERIFY(bent["description"].toString().contains("28.1°"));
        QVERIFY(run({"figure", "snell", "--set", "leaving=1"})
                    .output["readouts"]["refractedAngle"]
                    .isNull());
    }

    void figureIsWrittenWithoutADisplayUnlessItGlows() {
        for (const auto& [name, theme] : {std::pair{"f.png", "dark"},
                                          {"f.SVG", "light"},
                                          {"f.pdf", "contrast"},
                                          {"f.csv", "dark"}}) {
            QCOMPARE(run({"figure", "snell", "--out", folder.filePath(name), "--size", "900x500",
                          "--theme", theme})
                         .status,
                     0);
            QVERIFY(QFileInfo(folder.filePath(name)).size() > 1000);
        }
        QCOMPARE(QImage(folder.filePath("f.png")).size(), QSize(900, 500));
        QStringList prism{"figure", "prism", "--out", folder.filePath("prism.svg")};
        QVERIFY(run(prism).errors.contains("no display"));
        QCOMPARE(run(prism + QStringList{"--theme", "light", "--blank"}).status, 0);
    }

    void duelRepeatsExactly() {
        const QJsonDocument first =
            run({"duel", "--seed", "5", "--bots", "rookie,pilot,ace"}).output;
        QCOMPARE(first["deaths"].toArray().size(), first["winner"].isNull() ? 3 : 2);
        QCOMPARE(run({"duel", "--seed", "5", "--bots", "Rookie, pilot, ACE"}).output, first);
        QVERIFY(run({"duel", "--seed", "6", "--bots", "rookie,pilot,ace"}).output["hash"] !=
                first["hash"]);
    }

    void aRecordingReplaysAndATamperedOneFails() {
        const QString path = folder.filePath("match.fanlight");
        const Run played =
            run({"duel", "--seed", "5", "--bots", "rookie,pilot,rookie", "--record", path});
        QVERIFY(played.output["turns"].toInt() > 0);
        QCOMPARE(run({"replay", path}).output, played.output);
        files::writeFile(path, files::readFile(path).replace("true", "false"));
        const Run tampered = run({"replay", path});
        QVERIFY(tampered.status == 1 && tampered.errors.contains("match.fanlight: turns["));
        // This changes only when the rules do, and then saved replays need the old rules kept.
        QCOMPARE(run({"replay", inTests("samples/replay-v1.fanlight")}).output["hash"].toString(),
                 "8b5c7c0f6bce319b");
    }

    void renderWritesBothFormats() {
        QCOMPARE(run({"render", sample, "--out", folder.filePath("a b.PNG"), "--size", "320x160",
                      "--fan", "continuous"},
                     {})
                     .status,
                 0);
        const QImage image(folder.filePath("a b.PNG"));
        QCOMPARE(image.size(), QSize(320, 160));
        QVERIFY(image.pixelColor(40, 26).green() > 200);

        QCOMPARE(run({"render", sample, "--out", folder.filePath("a.pfm"), "--size", "60x30",
                      "--fan", "lines"},
                     {})
                     .status,
                 0);
        QFile file(folder.filePath("a.pfm"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.read(14), "PF\n60 30\n-1.0\n");
        const QByteArray floats = file.readAll();
        QCOMPARE(floats.size(), 60 * 30 * 12);
        // Rows run upward: the green laser is at y = 2.5 of 3.
        const auto* pixel =
            reinterpret_cast<const float*>(floats.constData()) + std::ptrdiff_t{3} * (25 * 60 + 7);
        QVERIFY(pixel[1] > 2 * pixel[0] && pixel[1] > 0.01);
    }

    void vulkanDrawsWhatOpenGlDraws() {
        const QString path = folder.filePath("drawn.png");
        for (const QStringList& arguments :
             {QStringList{"render", sample, "--out", path},
              QStringList{"--page", "lab", "--size", "900x600", "--screenshot", path}}) {
            std::vector<QImage> images;
            for (const QString api : {"opengl", "vulkan"}) {
                const Run drawn = run(arguments, {"QSG_RHI_BACKEND=" + api});
                QVERIFY2(drawn.status == 0, qPrintable(drawn.errors));
                images.push_back(QImage(path).convertToFormat(QImage::Format_RGBX8888));
            }
            QCOMPARE(images[1].size(), images[0].size());
            double difference = 0;
            for (qsizetype byte = 0; byte < images[0].sizeInBytes(); ++byte)
                difference += std::abs(images[0].constBits()[byte] - images[1].constBits()[byte]);
            const double levels = difference / double(images[0].sizeInBytes());
            qInfo("%.3f levels of 255 apart", levels);
            QBELOW(levels, 0.5);
        }
    }

    void screenshotHasTheSizeAskedFor() {
        const Run shot = run({inTests("samples/lesson-v1.json"), "--page", "lessons", "--present",
                              "--size", "1024x768", "--screenshot", folder.filePath("6.png")},
                             {});
        QCOMPARE(shot.status, 0);
        QCOMPARE(QImage(folder.filePath("6.png")).size(), QSize(1024, 768));
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* arguments, const char* expected,
                            const char* environment = "DISPLAY=") {
            QTest::newRow(expected) << arguments << environment << expected;
        };
        row("trace", "needs a scene file");
        row("trace missing.json", "missing.json: cannot be read");
        row("trace SAMPLE --pats", "pats");
        row("figure snell --style dark", "style");
        row("figure lens", "\"lens\" must be one of");
        row("figure snell --set angle=91",
            "--set angle=91: Angle of incidence must be a number from 0.0 to 90.0°");
        row("figure snell --set depth=1", "one of angle, n, leaving");
        row("duel --seed -1 --bots ace,ace", "--seed");
        row("duel --seed 1 --bots ace", "2 to 4 pilots");
        row("duel --seed 1 --bots ace,queen", "queen");
        row("--page 1", "no display");
        row("--page 26", "--page: must be");
        row("trcae x.json --paths", "\"trcae\" is not a command");
        row("figur", "The commands are figure, trace");
        row("--pgae 1", "pgae");
        row("--size big", "not \"big\"");
        row("render", "render needs a scene file");
        row("render absent.json --out a.png", "absent.json: cannot be read");
        row("render SAMPLE", "--out is needed");
        row("render SAMPLE --out a.png --fan wide", "--fan");
        row("render SAMPLE --out a.png", "no display could be opened");
        row("render SAMPLE --out a.png --size 9x9", "--size");
        row("render SAMPLE --out a.gif", "must end in .png or .pfm");
        row("render SAMPLE --out a.png", "platform has no graphics", "QT_QPA_PLATFORM=offscreen");
        row("--screenshot a.png", "needs OpenGL 3.3", "QT_XCB_GL_INTEGRATION=none");
    }

    void refusalsNameTheCause() {
        QFETCH(QString, arguments);
        QFETCH(QString, environment);
        QFETCH(QString, expected);
        const Run refused =
            run(arguments.split(' ').replaceInStrings("SAMPLE", sample), {environment});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(expected), qPrintable(refused.errors));
    }
};

const Listed<CommandsTest> listed("cli.commands");

} // namespace fanlight::tests::commands_test

#include "commands_test.moc"
