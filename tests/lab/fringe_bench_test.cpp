#include "app/kit/starters.h"
#include "model/scene/fringe_view.h"
#include "tests/support/lab_driver.h"
#include "tests/support/phase_bench.h"
#include "tests/support/suite.h"

namespace fanlight::tests::fringe_bench_test {

using optics::Vec2;

/// What the first screen shows.
scene::FringeView viewOf(const scene::Document& document) {
    const auto screen = std::ranges::find_if(
        document.parts, [](const scene::Element& it) { return it.as<scene::Screen>() != nullptr; });
    return viewFringes(scene::Measurement(document), std::get<optics::Line>(screen->shape()));
}

/// Of the middle third of the picture.
double depthOf(const scene::FringeView& view) {
    std::vector<double> light;
    for (int row = view.face.rows / 3; row < 2 * view.face.rows / 3; ++row)
        light.push_back(view.face.at(view.face.columns / 2, row).largest());
    return visibilityOf(light);
}

QString photonsShown(const LabDriver& driver) {
    for (const model::Label& label : driver.bench().diagram().labels)
        if (label.text.contains("photon"))
            return label.text;
    return {};
}

class FringeBenchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void youngsSlitsFromThePaletteShowFringes() {
        const LabDriver driver;
        driver.startEmpty();
        const Vec2 middle = driver.bench().viewport().view().centre();
        driver.bring("beam", middle - Vec2{20, 0});
        driver.bring("slits", middle - Vec2{10, 0});
        driver.bring("screen", middle + Vec2{15, 0});
        QNEAR(depthOf(viewOf(driver.bench().document())), 1, 0.02);
        QVERIFY(std::ranges::any_of(driver.bench().diagram().labels, [](const model::Label& it) {
            return it.text == "On the screen";
        }));
    }

    void theFineScrewSwapsThePorts() {
        const LabDriver driver;
        driver.lab().startFrom("62-mach-zehnder");
        QNEAR(driver.measured().readings[0].found.power, 1, 1e-3);
        driver.bench().editor()->select({driver.parts()[2].uid});
        driver.waitForFrame();
        driver.enter("screw", "188 nm");
        QNEAR(driver.measured().readings[1].found.power, 1, 1e-3);
        driver.click("lab/undo");
        QNEAR(driver.measured().readings[0].found.power, 1, 1e-3);
    }

    void aPlotFindsFringesAndZooms() {
        const LabDriver driver;
        driver.lab().show(benchOf("{'type': 'laser', 'at': [-9, 0], 'angle': 0, 'wavelength': "
                                  "500}, {'type': 'slits', 'at': [0, 0], 'width': 9, "
                                  "'slitWidth': 0.02}" +
                                      upright("detector", 100, 50, "'binSize': 2"),
                                  "mm"));
        const auto shownWidth = [&] {
            static_cast<void>(driver.measured());
            const model::Axis axis = driver.lab().gauges()->plots().at(0).x;
            return axis.max - axis.min;
        };
        QNEAR(shownWidth(), 14 * 0.2, 0.1);
        driver.waitForFrame();
        driver.click("plots/zoomIn");
        QNEAR(shownWidth(), 7 * 0.2, 0.05);
        std::vector<double> heights;
        for (const Vec2 point : driver.lab().gauges()->plots().at(0).series.at(0).points)
            heights.push_back(point.y);
        QNEAR(visibilityOf(heights), 1, 0.02);
        for (int press = 0; press < 8; ++press)
            driver.click("plots/zoomOut");
        QNEAR(shownWidth(), 100, 1e-6);
        driver.click("plots/fit");
        QNEAR(shownWidth(), 14 * 0.2, 0.1);

        driver.click("plots/zoomIn");
        driver.lab().startFrom("63-fabry-perot");
        static_cast<void>(driver.measured());
        const std::vector<model::Plot> plots = driver.lab().gauges()->plots();
        QVERIFY(plots.at(0).y.max >= 1);
        QVERIFY(plots.at(1).x.min < 16 && plots.at(1).x.max > 16);
    }

    void photonsBuildUpAndTheEraserBringsFringesBack() {
        const LabDriver driver;
        driver.lab().startFrom("67-eraser");
        QBELOW(depthOf(viewOf(driver.bench().document())), 0.01);
        const QString first = photonsShown(driver);
        QTRY_VERIFY_WITH_TIMEOUT(photonsShown(driver) != first, 60'000);
        driver.dragOnBench({195, 35}, {195, 90});
        QNEAR(depthOf(viewOf(driver.bench().document())), 1, 0.02);
    }

    void aHoleCanBeDrawn() {
        const LabDriver driver;
        driver.lab().startFrom("69-star-spikes");
        driver.bench().editor()->select({driver.parts()[1].uid});
        driver.waitForFrame();
        driver.click("control/shape/option/7");
        driver.waitForFrame();
        const auto open = [&] {
            return driver.parts()[1].as<scene::Hole>()->face.drawing.count('#');
        };
        QVERIFY(open() > 200);
        driver.click("drawing/clear");
        QCOMPARE(open(), 0);
        QQuickItem* pad = driver.find("drawing");
        driver.drag(pad, {2, pad->height() / 2 + 2}, {pad->width() - 2, pad->height() / 2 + 2});
        QCOMPARE(open(), 20);
        // A level slot spreads the light up and down.
        const optics::Bitmap face = viewOf(driver.bench().document()).face;
        QVERIFY(face.at(80, 130).largest() > 50 * face.at(130, 80).largest());
    }

    void theStartersShowWhatTheirNotesSay() {
        for (const char* name : {"61-michelson", "66-lloyds-mirror", "68-spatial-filter"})
            QVERIFY2(depthOf(viewOf(kit::starterNamed(name))) > 0.95, name);
        for (const char* name : {"64-air-wedge", "65-newtons-rings"})
            QVERIFY2(depthOf(viewOf(kit::starterNamed(name))) > 0.4, name);
        QNEAR(scene::Measurement(kit::starterNamed("63-fabry-perot")).readings[0].found.power, 1,
              1e-3);
        scene::Document filter = kit::starterNamed("68-spatial-filter");
        std::get<scene::Aperture>(filter.parts[3].kind).gap = 0.5;
        QBELOW(depthOf(viewOf(filter)), 0.2);
    }
};

const Listed<FringeBenchTest, QApplication> listed("lab.fringe_bench");

} // namespace fanlight::tests::fringe_bench_test

#include "fringe_bench_test.moc"
