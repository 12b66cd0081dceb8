#include "app/render/graphics.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace fanlight::tests::no_graphics_test {

class NoGraphicsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_XCB_GL_INTEGRATION", "none"); }

private slots:
    void everyPlaceForLightSaysWhatIsMissing() {
        const QString problem = render::chooseGraphics();
        QVERIFY(problem.contains("needs OpenGL 3.3"));
        const Driver driver({.size = {1024, 768}, .graphicsProblem = problem});
        QTest::failOnWarning(QRegularExpression("."));
        const auto notice = [&](QQuickItem* within) {
            const QQuickItem* item = driver.find("graphicsNotice", within);
            return item != nullptr ? item->property("text").toString() : QString();
        };
        QCOMPARE(notice(nullptr), problem);
        driver.click("nav/arena");
        QCOMPARE(notice(nullptr), problem);
        driver.turnTo(9);
        for (const char* figure : {"post-processing", "volumetric"})
            QCOMPARE(notice(driver.stage(figure)), problem);
    }
};

const Listed<NoGraphicsTest, QApplication> listed("shell.no_graphics");

} // namespace fanlight::tests::no_graphics_test

#include "no_graphics_test.moc"
