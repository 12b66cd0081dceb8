#include "app/bench/bench_view.h"
#include "app/kit/starters.h"
#include "model/import/any_scene.h"
#include "tests/support/lab_driver.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

namespace fanlight::tests::lab_test {

using namespace scene;

/// Fresnel's sine and tangent laws, for unpolarised light that enters N-SF11.
double reflectanceOfFlint(double in, double wavelength) {
    const double index = Material::named("N-SF11").optical().indexAt(wavelength);
    const double out = std::asin(std::sin(in) / index);
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|QObject|QQml")); }

    void buildUndoRedoSaveAndReopen() {
        const QString path = m_folder.filePath("моя сцена.FANLIGHT");
        std::vector<Element> built;
        optics::Ledger ledger;
        std::size_t segments = 0;
        {
            const LabDriver driver;
            driver.startSmall();
            // On the axis, the beam would meet the turned prism exactly at a corner.
            driver.bring("laser", {-4, 0.5});
            driver.bring("prism", {0, 2});
            driver.dragOnBench({0, 2}, {0, 0});
            const Vec2 handle = driver.parts()[1].turningHandle(driver.bench().pixel()).value();
            driver.dragOnBench(handle,
                               rotated(handle, optics::directionAt(optics::radians(-30.5))));
            driver.bring("absorber", {-2, -2});
            driver.dragOnBench({-2, -2}, {0.5, 2.5});
            QCOMPARE(driver.parts().size(), 3U);
            QBELOW(length(driver.parts()[1].pivot()), 1e-12);
            QNEAR(driver.parts()[1].heading().value(), -30, 1e-9);
            built = driver.parts();

            for (int step = 0; step < 6; ++step)
                driver.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(driver.parts().empty());
            for (int step = 0; step < 6; ++step)
                driver.click("lab/redo");
            QVERIFY(driver.parts() == built);
            ledger = driver.measured().traced.ledger();
            segments = driver.measured().traced.size();
            // The absorber catches what the prism's first face reflects, at 60°.
            double reflected = 0;
            double caught = 0;
            for (const optics::Segment ray : driver.measured().traced) {
                if (ray.depth == 0)
                    reflected +=
                        ray.power * reflectanceOfFlint(optics::radians(60), ray.wavelength);
                if (ray.depth == 1 && ray.ending == optics::Ending::Absorbed)
                    caught += ray.power;
            }
            QNEAR(caught, reflected, 1e-9);
            // Light that has been reflected twice inside the prism adds a little.
            QNEAR(ledger.absorbers, reflected, 0.04);

            driver.press(Qt::Key_S, Qt::ControlModifier);
            driver.answerFileDialog(path);
            QVERIFY(!driver.lab().file()->isModified());
        }
        const LabDriver driver;
        driver.press(Qt::Key_O, Qt::ControlModifier);
        driver.answerFileDialog(path);
        QVERIFY(driver.parts() == built);
        QCOMPARE(driver.measured().traced.size(), segments);
        QVERIFY(driver.measured().traced.ledger().absorbers == ledger.absorbers);
        QCOMPARE(run({"trace", path}).output["ledger"]["absorbers"].toDouble(), ledger.absorbers);
        driver.click("lab/scenes");
        QVERIFY(driver.find("recent/моя сцена.FANLIGHT"));
    }

    void selectionClipboardAndKeys() {
        const LabDriver driver;
        driver.startSmall();
        driver.bring("mirror", {-2, 0});
        driver.bring("disc", {2, 0});
        driver.dragOnBench({-4, -3}, {4, 3});
        QCOMPARE(driver.textOf("inspector/title"), "2 parts");
        driver.press(Qt::Key_C, Qt::ControlModifier);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.bench().selection() ==
                (Selection{driver.parts()[2].uid, driver.parts()[3].uid}));
        const Vec2 before = driver.parts()[3].pivot();
        for (int i = 0; i < 3; ++i)
            driver.press(Qt::Key_Up, Qt::ShiftModifier);
        QNEAR(driver.parts()[3].pivot().y - before.y, 3 * gridStep(driver.bench().pixel()), 1e-12);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.parts()[3].pivot() == before);
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.parts().size(), 2U);
        driver.press(Qt::Key_N);
        driver.press(Qt::Key_Q, Qt::ShiftModifier);
        QNEAR(driver.parts()[0].heading().value(), 60, 1e-9);

        const QPointF held = driver.pixel({2, 0});
        driver.wheel(driver.find("bench")->mapToScene(held), 480);
        QBELOW(QLineF(held, driver.pixel({2, 0})).length(), 1e-6);
        driver.drag(driver.find("bench"), {100, 100}, {160, 100}, Qt::RightButton);
        QNEAR(driver.pixel({2, 0}).x() - held.x(), 60, 1e-6);
    }

    void aGroupIsPickedMovedCopiedAndRestoredWhole() {
        const LabDriver driver;
        Document document{.view = Box{}.grown(5), .parts = std::vector(3, offerNamed(u"disc"))};
        for (const int i : {0, 1, 2})
            document.parts[i].shift({3.0 * (i - 1), 0});
        document.parts[0].group = document.parts[2].group = newUid();
        driver.lab().show(document);
        driver.waitForFrame();
        const Selection pair{driver.parts()[0].uid, driver.parts()[2].uid};
        driver.dragOnBench({-3, 0}, {-3, 2});
        QVERIFY(driver.bench().selection() == pair);
        QNEAR(driver.parts()[2].pivot().y, 2, 0.05);
        QCOMPARE(driver.parts()[1].pivot().y, 0);

        driver.bench().editor()->bringToFront();
        QVERIFY(driver.bench().selection() == pair && driver.parts()[1].uid == pair[0]);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.parts().at(3).group &&
                driver.parts()[3].group == driver.parts().at(4).group);
        QVERIFY(driver.parts()[3].group != driver.parts()[1].group);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.bench().selection() == pair);
    }

    void inspectorTakesTypedValuesAndExplainsBadOnes() {
        const LabDriver driver;
        driver.startEmpty();
        driver.click(driver.tileOf("convex"));
        driver.enter("angle", " 12,5°");
        QCOMPARE(driver.parts()[0].heading().value(), 12.5);
        const Element before = driver.parts()[0];
        driver.enter("frontRadius", "0.1");
        QVERIFY(driver.textOf("problem/frontRadius").contains("half the diameter"));
        driver.enter("diameter", "1,500");
        QVERIFY(driver.textOf("problem/diameter").contains("two numbers"));
        QVERIFY(driver.parts()[0] == before);
    }

    void aNewcomerMakesTheLensDiagramInFourClicks() {
        const LabDriver driver;
        driver.startEmpty();
        driver.click(driver.tileOf("object"));
        driver.click("offer/ideal-lens");
        const auto labels = [&] {
            QStringList texts;
            for (const model::Label& label : driver.bench().diagram().labels)
                texts.append(label.text.simplified());
            return texts.join('|');
        };
        for (const char* wanted :
             {"|2F|", "u = 20 cm", "v = 20 cm", "f = 10 cm", "Real image, m = −1"})
            QVERIFY2(labels().contains(wanted), qPrintable(labels()));

        driver.enter("focalLength", " 12,5 D");
        QVERIFY(labels().contains("f = 8 cm"));
        driver.press(Qt::Key_Escape);
        driver.click("bench");
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_N);
        driver.enter("u", "40 mm");
        QVERIFY2(labels().contains("v = −8 cm"), qPrintable(labels()));
        QCOMPARE(driver.textOf("inspector/findings").section('\n', 0, 0),
                 "Virtual, upright, magnified");

        const QString path = m_folder.filePath("diagram.pdf");
        driver.clickAll({"export", "export/captioned", "export/pdf"});
        driver.answerFileDialog(path);
        QVERIFY(textOfPdf(files::readFile(path)).contains("Image distance v"));
    }

    void lengthsAreTypedInAnyUnitAndBadOnesChangeNothing() {
        const LabDriver driver;
        driver.startEmpty();
        driver.click(driver.tileOf("convex"));
        for (const char* typed : {"0,5 mm", "0.05", "0.05CM", " 500 um ", "5e-4 m", "500000nm"}) {
            driver.enter("x", "1");
            driver.enter("x", typed);
            QNEAR(driver.parts()[0].pivot().x, 0.05, 1e-15);
        }
        driver.enter("focalLength", "+5 dioptres");
        QNEAR(driver.parts()[0].cardinalPoints().value().focalLength, 20, 1e-9);
        const Element before = driver.parts()[0];
        for (const auto& [field, typed, cause] : {std::tuple("focalLength", "0 D", "too weak"),
                                                  {"focalLength", "1 cm", "half the diameter"},
                                                  {"x", "3 kg", "must be a number"},
                                                  {"x", "1,500 mm", "two numbers"}}) {
            driver.enter(field, typed);
            const QString problem = driver.textOf(qPrintable(QString("problem/") + field));
            QVERIFY2(problem.contains(cause), qPrintable(typed + (": " + problem)));
            driver.press(Qt::Key_Escape);
        }
        QVERIFY(driver.parts()[0] == before);

        const QPointF shown = driver.pixel(before.pivot());
        driver.bench().editor()->select({});
        driver.waitForFrame();
        driver.click("control/unit/option/3");
        QNEAR(driver.parts()[0].pivot().x, 0.5, 1e-12);
        QBELOW(QLineF(shown, driver.pixel(driver.parts()[0].pivot())).length(), 1e-6);
    }

    void theKeyboardGroupsAndLocksAndBothAreSaved() {
        const LabDriver driver;
        driver.lab().startFrom("18-microscope");
        driver.find("bench")->forceActiveFocus();
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_N, Qt::Key_M})
            driver.press(key);
        driver.press(Qt::Key_G, Qt::ControlModifier);
        driver.press(Qt::Key_L, Qt::ControlModifier);
        const std::vector<Element> locked(driver.parts().begin(), driver.parts().end());
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Delete);
        driver.dragOnBench({13.4, 1.5}, {16, 3});
        QVERIFY(driver.parts() == locked && driver.notice().contains("locked"));
        const Document saved = parseScene(writeScene(driver.bench().snapshot()), {}).document;
        QVERIFY(saved.parts[1].group && saved.parts[1].group == saved.parts[2].group &&
                !saved.parts[0].group);
        QVERIFY(saved.parts[2].locked);
    }

    void theBenchFollowsTheLightTheme() {
        const LabDriver driver;
        driver.shell().preferences()->setProperty("theme", 1);
        driver.waitForFrame();
        const QPoint corner = driver.find("bench")->mapToScene({7, 7}).toPoint();
        QTRY_VERIFY(driver.window().grabWindow().pixelColor(corner).lightness() > 200);
        QVERIFY(!driver.lab().file()->isModified());
        driver.shell().preferences()->setProperty("theme", 0);
    }

    void pointingAtARayReadsIt() {
        const LabDriver driver;
        driver.lab().startFrom("03-critical-angle");
        QVERIFY(driver.measured().traced.size() > 2);
        auto* view = driver.findAllOf<bench::BenchView>().first();
        QTest::mouseMove(
            &driver.window(),
            view->mapToScene(driver.pixel(optics::directionAt(optics::radians(55)) * -1.5))
                .toPoint());
        QTRY_VERIFY(driver.find("probe"));
        QVERIFY2(
            view->probed().join(' ').contains(QRegularExpression("630.nm .* Arrives at 35.00°")),
            qPrintable(view->probed().join(' ')));
    }

    void traceIsKeptOnlyWhileTheBenchShows() {
        const LabDriver driver;
        const std::size_t segments = driver.measured().traced.size();
        driver.navigation().setPage("about");
        QTRY_VERIFY(!driver.lab().gauges()->measurement());
        QVERIFY(driver.lab().gauges()->description().contains("escapes"));
        driver.navigation().setPage("lab");
        QCOMPARE(driver.measured().traced.size(), segments);
    }

    void unsavedWorkIsAskedAboutAndComesBackAfterACrash() {
        const QTemporaryDir crashed;
        std::vector<Element> built;
        {
            const LabDriver driver;
            driver.click(driver.tileOf("ruler"));
            built = driver.parts();
            driver.startEmpty();
            driver.click("unsaved/cancel");
            QVERIFY(driver.parts() == built);
            // What a crash would leave: the copy as it is on disk, with no chance to flush.
            const QDir unsaved(driver.settings().folder() + "/unsaved");
            QTRY_COMPARE(unsaved.entryList({"*.fanlight"}).size(), 1);
            const QString name = unsaved.entryList({"*.fanlight"}).first();
            QDir(crashed.path()).mkdir("unsaved");
            QFile::copy(unsaved.filePath(name), crashed.filePath("unsaved/" + name));
        }
        {
            const LabDriver driver(crashed.filePath("settings.json"));
            QVERIFY(driver.parts() == built);
            QVERIFY(driver.lab().file()->isModified());
            driver.startEmpty();
            driver.click("unsaved/discard");
            QVERIFY(driver.parts().empty());
        }
        QCOMPARE(QDir(crashed.filePath("unsaved")).entryList(QDir::Files).join(" "), "");
    }

    void droppedFilesOpenAndTheirsIsNeverOverwritten() {
        const QString theirs = m_folder.filePath("theirs.txt");
        const QByteArray bytes =
            R"({"version": 5, "objs": [{"type": "PointSource", "x": 1, "y": 2}, {"type": "<b>Odd"}]})";
        files::writeFile(theirs, bytes);
        files::writeFile(m_folder.filePath("cut.json"), bytes.left(30));
        const LabDriver driver;
        driver.click("nav/home");
        driver.drop(theirs);
        QCOMPARE(driver.navigation().page(), "lab");
        QCOMPARE(driver.parts().size(), 1U);
        QVERIFY(driver.textOf("notice").contains("<b>Odd is left out"));
        driver.drop(m_folder.filePath("cut.json"));
        QVERIFY(driver.textOf("notice").startsWith("cut.json: line 1"));
        QCOMPARE(driver.parts().size(), 1U);
        QVERIFY(!driver.lab().file()->saveTo(theirs));
        QCOMPARE(files::readFile(theirs), bytes);
    }

    void endlessSceneStopsAndCanStillBeEdited() {
        const LabDriver driver;
        Document endless = emptyBench();
        endless.bounds = {Box{}.grown(4), optics::Edge::Mirror, 1};
        endless.limits = {.maxDepth = 1'000'000, .minPower = 0};
        endless.parts = {scene::Laser{{.angle = 31}}};
        driver.lab().show(endless);
        QNEAR(driver.measured().traced.ledger().cutoff, 1, 1e-9);
        QVERIFY(driver.textOf("budgetWarning").contains("budget"));
        driver.bring("absorber", {2, 0});
        QNEAR(driver.measured().traced.ledger().absorbers, 1, 1e-9);
        QVERIFY(!driver.find("budgetWarning"));
    }

    void aSlowRayDiagramIsInkedOnlyWhileItIsDragged() {
        const LabDriver driver;
        driver.shell().preferences()->setProperty("quality", 1);
        driver.lab().show(kit::starterNamed("15-lens-at-2f"));
        driver.waitForFrame();
        const QPoint object = driver.find("bench")->mapToScene(driver.pixel({-20, 1})).toPoint();
        QVERIFY(driver.find("benchLight"));
        QTest::mousePress(&driver.window(), Qt::LeftButton, {}, object);
        QTest::mouseMove(&driver.window(), object - QPoint(40, 0));
        QVERIFY(driver.parts()[0].pivot().x < -21 && !driver.find("benchLight"));
        QTest::mouseRelease(&driver.window(), Qt::LeftButton, {}, object - QPoint(40, 0));
        QVERIFY(driver.find("benchLight"));
    }

    void everyStarterShowsLightInBothLooks() {
        QCOMPARE(kit::starterNames().size(), 52);
        const LabDriver driver;
        for (const QString& name : kit::starterNames()) {
            if (kit::isAboutWaves(name))
                continue;
            driver.click("lab/scenes");
            driver.click("starter/" + name);
            QVERIFY(!driver.measured().ranOut());
            for (int look = 0; look < 2; ++look) {
                driver.click("lab/diagram");
                QVERIFY2(driver.litPixels() > 200, qPrintable(name));
            }
            driver.bench().editor()->markSaved();
        }
    }

    void aFigureOpensInTheLab() {
        const Driver driver({.page = "4", .size = {1280, 800}});
        QVERIFY(driver.stage("prism"));
        driver.click("toLab");
        QVERIFY(driver.find("labPage"));
        QCOMPARE(driver.lab().bench()->document().parts.at(1).corners().size(), 3U);
    }

private:
    QTemporaryDir m_folder;
};

const Listed<LabTest, QApplication> listed("lab.lab");

} // namespace fanlight::tests::lab_test

#include "lab_test.moc"
