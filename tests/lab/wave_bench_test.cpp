#include "app/kit/starters.h"
#include "tests/support/lab_driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::wave_bench_test {

class WaveDriver : public LabDriver {
public:
    [[nodiscard]] bench::WaveTank& waves() const { return *bench().waves(); }
    [[nodiscard]] bool settles() const {
        // A plot that opens makes the bench smaller, which is then solved again.
        for (int round = 0; round < 2; ++round) {
            waitForFrame();
            if (!QTest::qWaitFor(
                    [&] { return waves().solution() != nullptr && !waves().isSolving(); }, 60'000))
                return false;
        }
        return true;
    }
    [[nodiscard]] QImage picture() const {
        return window().grabWindow().copy(
            find("bench")->mapRectToScene(find("bench")->boundingRect()).toRect());
    }
};

class WaveBenchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|QObject|QQml")); }

    void aBenchIsOfferedAStretchAndSaysHowMuch() {
        const WaveDriver driver;
        driver.click("lab/waves");
        QVERIFY(driver.textOf("waves/problem").contains("wavelengths across"));
        driver.click("waves/offer");
        QVERIFY(driver.settles());
        QVERIFY(driver.textOf("waves/caption").contains("stretched"));
        QVERIFY(colourfulPixels(driver.picture()) > 5000);

        const double before = driver.bench().document().waves.stretch;
        driver.find("waves/stretch")->forceActiveFocus();
        driver.press(Qt::Key_Left);
        QVERIFY(driver.bench().document().waves.stretch < before);
        driver.click("offer/ideal-lens");
        QVERIFY(driver.textOf("waves/problem").contains("glass lens"));
        driver.click("lab/rays");
        QNEAR(driver.measured().traced.ledger().total(), 1, 1e-9);
    }

    void theClockPausesStepsAndSendsAPulseToAProbe() {
        const WaveDriver driver;
        driver.lab().startFrom("50-two-sources");
        driver.bring("probe", {-3, 0});
        QVERIFY(driver.settles());
        driver.click("waves/play");
        const QImage paused = driver.waves().frame();
        QTest::qWait(60);
        QCOMPARE(driver.waves().frame(), paused);
        driver.click("waves/step");
        QVERIFY(driver.waves().frame() != paused);
        QVERIFY(driver.find("plot/0"));

        driver.click("waves/pulse");
        while (driver.waves().isPulsing())
            driver.waves().tick(0.1);
        // The pulse peaks 2.5 periods after it starts, and has 5.14 µm to go at 0.6 µm a period.
        const std::vector<optics::Vec2> trace =
            driver.waves().probePlot().value().series.at(0).points;
        QNEAR(std::ranges::max(trace, {}, [](optics::Vec2 it) { return std::abs(it.y); }).x,
              2.5 + 5.14 / 0.6, 0.4);
    }

    void everyWaveStarterShowsLight() {
        const WaveDriver driver;
        driver.clickAll({"lab/scenes", "scenes/topic/1", "starter/51-youngs-slits"});
        for (const QString& name : kit::starterNames()) {
            if (!kit::isAboutWaves(name))
                continue;
            driver.lab().startFrom(name);
            QVERIFY2(!driver.waves().isOn() || driver.settles(), qPrintable(name));
            driver.waitForFrame();
            QVERIFY2(driver.waves().isOn() ? colourfulPixels(driver.picture()) > 60
                                           : driver.litPixels() > 200,
                     qPrintable(name));
        }
    }
};

const Listed<WaveBenchTest, QApplication> listed("lab.wave_bench");

} // namespace fanlight::tests::wave_bench_test

#include "wave_bench_test.moc"
