#include "tests/support/lab_driver.h"
#include "tests/support/suite.h"
#include <QClipboard>

namespace fanlight::tests::sliders_test {

class SlidersTest : public QObject {
    Q_OBJECT

private slots:
    void typingAFormulaMakesASliderThatMovesThePart() {
        const LabDriver driver;
        driver.startEmpty();
        driver.click("offer/ideal-lens");
        const auto focalLength = [&] {
            return driver.parts()[0].cardinalPoints().value().focalLength;
        };
        driver.enter("focalLength", "2*3");
        QCOMPARE(focalLength(), 6);
        driver.enter("focalLength", "2*f");
        QVERIFY(driver.textOf("problem/focalLength").contains("not a known name, at character 3"));
        QCOMPARE(focalLength(), 6);
        driver.enter("focalLength", "=f");
        QCOMPARE(focalLength(), 6);
        driver.enter("parameters[0].value", "7,5");
        QCOMPARE(focalLength(), 7.5);
        driver.click("control/parameters[0].value");
        QNEAR(focalLength(), 5, 0.2);
        driver.bench().editor()->select({});
        driver.waitForFrame();
        driver.click("control/parameters[0].remove");
        QCOMPARE(driver.bench().document().parameters.size(), 1U);
        driver.bench().editor()->selectAll();
        driver.waitForFrame();
        driver.enter("focalLength", "12 cm");
        driver.enter("parameters[0].value", "3");
        QCOMPARE(focalLength(), 12);
    }

    void aSecondComponentStandsBesideTheFirst() {
        const LabDriver driver;
        driver.startEmpty();
        for (const char* offer : {"offer/prism", "offer/slab"})
            driver.use({offer, "part/component", "part/keep", "part/keep"});
        QStringList names = driver.bench().shelf()->names().values();
        names.sort();
        QCOMPARE(names, (QStringList{"Component", "Component 2"}));
    }

    void anIndexInXAndYMakesGradedGlass() {
        const LabDriver driver;
        driver.startEmpty();
        driver.bring("disc", {6, 4});
        driver.click("control/material/option/7");
        driver.enter("n", "1.5 - 0.01 y^2");
        const optics::Geometry geometry(scene::buildScene(driver.bench().document()));
        QNEAR(geometry.indexAt(0, driver.parts()[0].pivot() + optics::Vec2{0, 2}, optics::sodiumD),
              1.46, 1e-9);
        driver.enter("n", "1.4");
        QVERIFY(!driver.parts()[0].material()->isGraded());
        QCOMPARE(driver.parts()[0].material()->index, 1.4);
    }

    void aComponentIsKeptForTheNextRunAndExpanded() {
        const QTemporaryDir folder;
        {
            const LabDriver driver(folder.filePath("settings.json"));
            driver.startEmpty();
            driver.click("offer/mirror");
            driver.click("part/component");
            driver.enter("copies", "3");
            driver.click("part/keep");
            driver.bench().editor()->markSaved();
        }
        const LabDriver driver(folder.filePath("settings.json"));
        driver.startEmpty();
        driver.bench().add(driver.bench().shelf()->names().firstKey());
        driver.waitForFrame();
        driver.click("part/forget");
        QVERIFY(driver.bench().shelf()->names().isEmpty());
        driver.click("part/component");
        QCOMPARE(driver.parts().size(), 3U);
        QVERIFY(driver.parts()[2].as<scene::Mirror>() != nullptr);
    }

    void aDroppedPictureIsShownAndAPastedLinkOpens() {
        const QTemporaryDir folder;
        QImage red(40, 20, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")));
        const LabDriver driver;
        driver.startEmpty();
        driver.drop(folder.filePath("red.png"));
        QCOMPARE(driver.parts().at(0).as<scene::Backdrop>()->aspect, 0.5);
        const QColor shown = driver.window().grabWindow().pixelColor(
            driver.find("bench")->mapToScene(driver.pixel({3.3, 2.3})).toPoint());
        QVERIFY(shown.red() > 100 && shown.blue() < 50);
        driver.bench().editor()->markSaved();
        QGuiApplication::clipboard()->setText(
            files::readFile(inTests("samples/links/ray-optics.txt")));
        driver.bench().paste();
        QTRY_COMPARE(driver.bench().document().title, "Prüfung");
    }
};

const Listed<SlidersTest, QApplication> listed("lab.sliders");

} // namespace fanlight::tests::sliders_test

#include "sliders_test.moc"
