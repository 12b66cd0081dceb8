#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QScreen>
#include <QtGui/private/qhighdpiscaling_p.h>
#include <QtQuick/private/qquickwindow_p.h>

namespace fanlight::tests::window_test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void itsSizeIsRememberedAndLeavesRoomForTheFrame() {
        const QTemporaryDir folder;
        const shell::MainWindow::Options options{.page = "about",
                                                 .settingsFile = folder.filePath("settings.json")};
        const auto sizeAfterLeavingAt = [&](QSize size) {
            {
                const Driver driver(options);
                driver.window().resize(size);
                [&] {
                    QTRY_COMPARE(driver.settings().text("display/height").toInt(), size.height());
                }();
            }
            return Driver(options).window().size();
        };
        QCOMPARE(sizeAfterLeavingAt({900, 620}), QSize(900, 620));
        const QSize screen = QGuiApplication::primaryScreen()->availableSize();
        QVERIFY(sizeAfterLeavingAt(screen).height() <= screen.height() - 40);
    }

    void itsTitleFollowsThePage() {
        const Driver driver({.size = {1100, 700}, .file = inTests("samples/scene-v1.json")});
        QCOMPARE(driver.window().title(), "scene-v1.json – Lab – Fanlight");
        driver.turnTo(2);
        QCOMPARE(driver.window().title(), "Snell's law – Fanlight");
        driver.click("nav/lessons");
        QCOMPARE(driver.window().title(), "Untitled – Lessons – Fanlight");
    }

    void aSaveIsSuggestedInAFolderThatExists() {
        const QTemporaryDir home;
        const Driver driver({.page = "about"});
        driver.services().recentFiles()->add(home.filePath("gone/work.fanlight"));
        const auto restore = qScopeGuard([usual = qgetenv("HOME")] { qputenv("HOME", usual); });
        qputenv("HOME", home.path().toLocal8Bit());
        QVERIFY(QDir(driver.services().recentFiles()->folder()).exists());
    }

    void bothEnterKeysPressEveryKindOfButton() {
        const Driver driver({.page = "lab", .size = {1280, 800}});
        const bench::Bench& bench = *driver.lab().bench();
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            const std::size_t before = bench.document().parts.size();
            driver.find("offer/mirror")->forceActiveFocus(Qt::TabFocusReason);
            driver.press(key);
            QCOMPARE(bench.document().parts.size(), before + 1);
            driver.click("nav/settings");
            const bool calm = driver.preference("reducedMotion").toBool();
            for (const char* name : {"calm", "settings/done"}) {
                driver.find(name)->forceActiveFocus(Qt::TabFocusReason);
                driver.press(key);
            }
            QVERIFY(driver.preference("reducedMotion").toBool() != calm && !driver.find("calm"));
        }
    }

    void stillLightComesBackAfterTheDeviceIsLost() {
        const Driver driver({.page = "lab", .size = {1100, 700}});
        QTest::qWait(600);
        const QImage before = driver.window().grabWindow();
        QVERIFY(colourfulPixels(before) > 1000);
        // These are the two steps that Qt's render loop takes.
        QQuickWindowPrivate::get(&driver.window())->cleanupNodesOnShutdown();
        QVERIFY(QMetaObject::invokeMethod(&driver.window(), "cleanupSceneGraph"));
        driver.waitForFrame();
        QTRY_VERIFY(colourfulPixels(driver.window().grabWindow()) > 0.95 * colourfulPixels(before));
    }

    void stillLightIsDrawnAgainForADenserScreen() {
        const Driver driver({.page = "lab", .size = {900, 560}});
        QTest::qWait(600);
        QQuickItem* light = driver.find("benchLight");
        const QSizeF size = light->size();
        QScreen* screen = driver.window().screen();
        const auto restore = qScopeGuard([&] { QHighDpiScaling::setScreenFactor(screen, 1); });
        QHighDpiScaling::setScreenFactor(screen, 2);
        QVERIFY(QMetaObject::invokeMethod(&driver.window(), "physicalDpiChanged"));
        QCOMPARE(light->size(), size);
        // A picture that is only stretched has its pixels in pairs.
        driver.find("bench")->setVisible(false);
        const QImage image = driver.window().grabWindow();
        const QRect area =
            light->mapRectToScene(light->boundingRect()).toRect() & QRect({}, image.size() / 2);
        int unlike = 0;
        for (int y = area.top(); y < area.bottom() - 60; ++y)
            for (int x = area.left(); x < area.right(); ++x)
                unlike += image.pixel(2 * x, 2 * y) != image.pixel(2 * x + 1, 2 * y) ? 1 : 0;
        QVERIFY2(unlike > 1000, qPrintable(QString::number(unlike)));
    }
};

const Listed<WindowTest, QApplication> listed("shell.window");

} // namespace fanlight::tests::window_test

#include "window_test.moc"
