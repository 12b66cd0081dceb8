#include "app/book/chapter_text.h"
#include "model/figure/catalogue.h"
#include "tests/support/driver.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QClipboard>

namespace fanlight::tests::share_test {

const QString sampleScene = inTests("samples/scene-v1.json");

QString copied(const Driver& driver, const QString& button = "share/copy") {
    driver.click(button);
    return QGuiApplication::clipboard()->text();
}

QString sharedPage(const Driver& driver) {
    driver.click("nav/share");
    return copied(driver);
}

class ShareTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aFigureArrivesInSightWithItsValues() {
        QString link;
        {
            const Driver teacher({.page = "4", .size = laptop});
            QVERIFY(teacher.stage("prism"));
            kit::FigureModel& prism = *teacher.shell().book()->figure("prism");
            model::Values values = prism.values();
            values.set("apex", 41);
            prism.adopt(values);
            teacher.click("share");
            teacher.fill("share/site", " School.example/optics/ ");
            link = copied(teacher);
        }
        QVERIFY2(link.startsWith("https://school.example/optics/#figure=prism&"), qPrintable(link));
        const Driver pupil({.size = laptop, .file = link});
        QCOMPARE(pupil.shell().book()->figure("prism")->values()["apex"], 41);
        const QQuickItem* card = pupil.find("figure/prism");
        QTRY_VERIFY(QRectF({}, laptop).contains(card->mapToScene(card->boundingRect().center())));
    }

    void aSceneALessonAndALevelArriveWhole() {
        const auto contentsOf = [](const Driver& driver, const QString& format) {
            return format == "scene"    ? scene::writeScene(std::get<scene::Document>(
                                           driver.lab().bench()->subject().content))
                   : format == "lesson" ? classroom::writeLesson(driver.lessons().lesson())
                                        : puzzle::writeLevel(driver.puzzles().game()->file());
        };
        for (const QString format : {"scene", "lesson", "level"}) {
            QString link;
            QByteArray sent;
            {
                const Driver teacher(
                    {.size = laptop, .file = inTests("samples/") + format + "-v1.json"});
                sent = contentsOf(teacher, format);
                link = sharedPage(teacher);
            }
            const Driver pupil({.size = laptop});
            pupil.click("nav/share");
            pupil.fill("share/pasted", link.left(link.size() / 2));
            pupil.click("share/open");
            QVERIFY(pupil.textOf("share/problem").contains("cut off"));
            QGuiApplication::clipboard()->setText(link);
            // The long text runs far past its box.
            pupil.click(pupil.find("share/pasted")->parentItem());
            pupil.press(Qt::Key_A, Qt::ControlModifier);
            pupil.press(Qt::Key_V, Qt::ControlModifier);
            pupil.press(Qt::Key_Return);
            QVERIFY2(pupil.find("shareSheet") == nullptr,
                     qPrintable(format + pupil.textOf("share/problem")));
            QCOMPARE(contentsOf(pupil, format), sent);
        }
    }

    void aChapterAndACampaignLevelAreNamed() {
        const Driver driver({.page = "7", .size = laptop});
        QCOMPARE(sharedPage(driver), "fanlight:#page=7");
        driver.opener().open("#page=puzzles&level=3&v=1");
        driver.waitForFrame();
        QCOMPARE(driver.puzzles().levelShown(), 3);
        QCOMPARE(sharedPage(driver), "fanlight:#page=puzzles&level=3&v=1");
        for (const char* wrong : {"#page=puzzles&level=999&v=1", "#page=puz"}) {
            driver.opener().open(wrong);
            QVERIFY(driver.notice().contains("This link names"));
            QCOMPARE(driver.puzzles().levelShown(), 3);
        }
    }

    void aLinkAsksBeforeReplacingUnsavedWork() {
        const Driver driver({.size = laptop, .file = sampleScene});
        const QString link = sharedPage(driver);
        driver.click("offer/mirror");
        const std::size_t parts = driver.lab().bench()->document().parts.size();
        driver.opener().open(link);
        QVERIFY(driver.services().notices()->property("asking").value<QObject*>() != nullptr);
        QCOMPARE(driver.lab().bench()->document().parts.size(), parts);
    }

    void anEmbeddedSceneIsAloneAndItsTitleStaysText() {
        const QTemporaryDir folder;
        files::writeFile(folder.filePath("scene"),
                         files::readFile(sampleScene).insert(1, "\"title\": \"\\\"><b>&\","));
        QString code;
        {
            const Driver teacher({.size = laptop, .file = folder.filePath("scene")});
            teacher.click("nav/share");
            teacher.fill("share/site", "javascript://x");
            QVERIFY(teacher.find("share/embed") == nullptr);
            QVERIFY(teacher.textOf("share/advice").contains("not the address of a site"));
            teacher.fill("share/site", "http://intranet/light/");
            code = copied(teacher, "share/embed");
        }
        QVERIFY2(code.contains("title=\"&quot;&gt;&lt;b&gt;&amp;\""), qPrintable(code));
        const Driver pupil({.size = {700, 640}, .file = code.section('"', 1, 1)});
        QVERIFY(pupil.find("bench") != nullptr && pupil.find("nav/home") == nullptr);
        QCOMPARE(pupil.shell().embed()->bench()->document().parts.size(), 8);
        pupil.click("embed/open");
        QCOMPARE(pupil.navigation().page(), "lab");
        QCOMPARE(pupil.lab().bench()->document().parts.size(), 8);
    }

    void traceReadsALinkAsItReadsTheFile() {
        const QString link = "https://school.example/" +
                             writeFragment(model::Link{.file = files::readFile(sampleScene)});
        const Run fromLink = run({"trace", link});
        QCOMPARE(fromLink.status, 0);
        QCOMPARE(fromLink.output, run({"trace", sampleScene}).output);
        const Run cut = run({"trace", link.chopped(30)});
        QVERIFY(cut.status == 2 && cut.errors.contains("cut off"));
    }

    void thePlainPagesHoldEveryFigureWithItsPictureAndSentence() {
        const QTemporaryDir folder;
        QCOMPARE(run({"book", "--out", folder.path()}, {}).status, 0);
        const auto page = [&](const QString& name) {
            return QString::fromUtf8(files::readFile(folder.filePath(name + ".html")));
        };
        for (const model::Figure& figure : model::figures()) {
            const QString html = page(QString::number(figure.chapter));
            const QString sentence = figure.show(model::Values(figure.parameters)).description;
            QVERIFY2(html.contains(sentence.toHtmlEscaped()) && html.contains(figure.id + ".jpg"),
                     qPrintable(figure.id));
            QVERIFY(!QImage(folder.filePath(figure.id + ".jpg")).isNull());
        }
        for (int chapter = 1; chapter <= model::chapterCount; ++chapter)
            QVERIFY(page("index").contains(book::headingOf(chapter).title.toHtmlEscaped()));
    }
};

const Listed<ShareTest, QApplication> listed("shell.share");

} // namespace fanlight::tests::share_test

#include "share_test.moc"
