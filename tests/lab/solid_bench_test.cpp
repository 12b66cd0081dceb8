#include "app/bench/orbit_view.h"
#include "tests/support/lab_driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::solid_bench_test {

class SolidDriver : public LabDriver {
public:
    /// The bench, once every picture on it is finished.
    [[nodiscard]] QImage picture() const {
        waitForFrame();
        if (!QTest::qWaitFor([] { return !kit::Developer::isAnyBusy(); }, patience))
            qFatal("A picture was never finished");
        return window().grabWindow().copy(pane);
    }
    [[nodiscard]] bench::OrbitView* glideIn() const {
        click("lab/3d");
        if (!QTest::qWaitFor(
                [&] {
                    return reach("bench/orbit") != nullptr &&
                           find("bench/orbit")->property("glide").toDouble() > 0.9999;
                },
                patience))
            qFatal("The glide never ended");
        return qobject_cast<bench::OrbitView*>(find("bench/orbit"));
    }

    QRect pane = find("bench")->mapRectToScene(find("bench")->boundingRect()).toRect();
};

class SolidBenchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|QObject|QQml")); }

    void aCameraFocusesOnWhatIsThereAndItsPhotographFollowsAnEdit() {
        const SolidDriver driver;
        driver.startEmpty();
        driver.click(driver.tileOf("fruit")->objectName());
        const int before = colourfulPixels(driver.picture());
        driver.click(driver.tileOf("camera")->objectName());
        const scene::Camera camera = *driver.parts().back().as<scene::Camera>();
        QNEAR(camera.focus, camera.at.x - driver.parts()[0].pivot().x, 1e-3);
        QVERIFY(colourfulPixels(driver.picture()) > before + 2000);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QBELOW(colourfulPixels(driver.picture()), before + 500);
    }

    void theBenchGlidesIntoThreeDimensionsIsOrbitedAndComesBack() {
        const SolidDriver driver;
        driver.drop(inTests("samples/lenses/doublet.zmx"));
        QVERIFY(driver.parts()[0].as<scene::CompoundLens>() != nullptr);
        const scene::Document opened = driver.bench().document();
        bench::OrbitView* view = driver.glideIn();
        const QImage first = driver.picture();
        const optics::Vec3 from = view->viewpoint().at;
        driver.drag(view, {200, 200}, {320, 230});
        QVERIFY(view->viewpoint().at.x < from.x && view->viewpoint().at.y > from.y);
        QVERIFY(driver.picture() != first);
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.bench().document() == opened);

        // At the start of the glide, the page fills the view just as the diagram does.
        view->setProperty("glide", 0);
        const optics::solid::Viewpoint flat = view->viewpoint();
        QBELOW(distance(onPage(flat.at), driver.bench().viewport().view().centre()), 1e-9);
        QNEAR(2 * flat.halfHeight * flat.at.z, driver.bench().viewport().view().size().y, 1e-9);
        driver.click("lab/rays");
        QTRY_VERIFY_WITH_TIMEOUT(driver.reach("bench/orbit") == nullptr, patience);
        QVERIFY(driver.find("bench")->hasActiveFocus());
    }
};

const Listed<SolidBenchTest, QApplication> listed("lab.solid_bench");

} // namespace fanlight::tests::solid_bench_test

#include "solid_bench_test.moc"
