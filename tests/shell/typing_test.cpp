#include "model/import/any_scene.h"
#include "model/links/link.h"
#include "tests/support/driver.h"
#include "tests/support/lessons.h"
#include "tests/support/suite.h"

namespace fanlight::tests::typing_test {

void addLens(const Driver& driver) {
    driver.waitForFrame();
    driver.use({"lab/scenes", "scenes/empty", "offer/ideal-lens"});
    QVERIFY(driver.reach("field/focalLength"));
}

double focalLengthIn(const QByteArray& file) {
    return scene::parseScene(file, {}).document.parts.at(0).cardinalPoints().value().focalLength;
}

class TypingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void initTestCase_data() { addScreenRows(); }
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aValueWithNoEnterReachesEveryAction() {
        QFETCH_GLOBAL(QSize, screen);
        Driver driver({.page = "lab", .size = screen});
        addLens(driver);
        const QString path = folder.filePath(QString("lens%1.fanlight").arg(screen.width()));
        const auto saved = [&] { return focalLengthIn(files::readFile(path)); };
        driver.fill("field/focalLength", "21");
        driver.use({"lab/save"});
        driver.answerFileDialog(path);
        QCOMPARE(saved(), 21);

        driver.fill("field/focalLength", "22");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved(), 22);

        driver.fill("field/focalLength", "2");
        QInputMethodEvent composing("3", {});
        QCoreApplication::sendEvent(driver.window().focusObject(), &composing);
        driver.use({"nav/share"});
        QStringList warnings;
        QCOMPARE(focalLengthIn(model::readLink(driver.shell().sharer()->link(), warnings).file),
                 23);
        driver.use({"share/close"});

        driver.fill("field/focalLength", "24");
        driver.reload();
        QCOMPARE(focalLengthIn(scene::writeScene(driver.lab().bench()->document())), 24);
    }

    void textThatCannotBeUsedStopsOneActionAndSaysWhy() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "lab", .size = screen});
        addLens(driver);
        const QString before = driver.textOf("field/focalLength");
        driver.fill("field/focalLength", "twelve");
        driver.use({"nav/search"});
        QVERIFY(!driver.find("contentsSheet") && driver.find("problem/focalLength"));
        QCOMPARE(driver.textOf("field/focalLength"), "twelve");
        driver.use({"nav/search"});
        QVERIFY(driver.find("contentsSheet") && !driver.find("problem/focalLength"));
        QCOMPARE(driver.textOf("field/focalLength"), before);
    }

    void aToleranceStaysWithItsSlide() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = inTests("samples/lesson-v2.json")});
        driver.use({"slide/2"});
        driver.fill("field/tolerance", "7%");
        driver.use({"slide/5"});
        const classroom::Lesson& lesson = driver.lessons().lesson();
        QCOMPARE(lesson.slides[2].question.tolerance, 7);
        QCOMPARE(lesson.slides[5], sampleLesson().slides[5]);
    }

    void recordTakesTheReadingThatIsShown() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = "#figure=measure-lens&v=1"});
        driver.fill("field/v", "23,5");
        driver.use({"control/record"});
        QCOMPARE(driver.shell().book()->figure("measure-lens")->output().tables[0].rows.at(0)[1],
                 23.5);
    }

    void noKeyGoesBehindASheet() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.size = screen, .file = inTests("samples/lesson-v2.json")});
        driver.use({"slide/2", "field/value", "lesson/handOut", "handOut/link"});
        driver.type("123");
        driver.press(Qt::Key_Backspace);
        QCOMPARE(driver.lessons().lesson(), sampleLesson());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("shareSheet"));

        driver.navigation().setPage("lab");
        addLens(driver);
        driver.use({"nav/share"});
        driver.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(!driver.lab().bench()->editor()->isLocked());
    }

    void keysGoToNoFieldAfterAStarterOpens() {
        QFETCH_GLOBAL(QSize, screen);
        const Driver driver({.page = "lab", .size = screen});
        driver.use({"field/title", "lab/scenes", "starter/01-prism"});
        driver.type("n5");
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.lab().file()->isModified());
    }
};

const Listed<TypingTest, QApplication> listed("shell.typing");

} // namespace fanlight::tests::typing_test

#include "typing_test.moc"
