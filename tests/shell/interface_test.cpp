#include "app/kit/export/exporter.h"
#include "app/kit/figures/panel_view.h"
#include "app/shell/outline.h"
#include "app/shell/read_aloud.h"
#include "model/figure/catalogue.h"
#include "model/figure/topics.h"
#include "model/scene/images/imaging.h"
#include "tests/support/benches.h"
#include "tests/support/lab_driver.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace fanlight::tests::interface_test {

QQuickItem* findResult(const Driver& driver, const QString& target) {
    return driver.findAll([&](QQuickItem* it) { return it->property("target") == target; })
        .value(0);
}

class InterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aMenuWorksByKeysAndGivesTheKeyboardBack() {
        const LabDriver driver;
        QQuickItem* show = driver.find("lab/show");
        show->forceActiveFocus(Qt::TabFocusReason);
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.bench().document().display.arrows && !driver.find("lab/arrows"));
        QVERIFY(show->hasActiveFocus());
        driver.doubleClick("lab/show");
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("lab/arrows"));
        QTest::mouseMove(&driver.window(), driver.centreOf("nav/settings").toPoint());
        QTRY_VERIFY(driver.find("toolTip"));
    }

    void oneSearchFindsEveryKindOfThing() {
        const Driver driver({.page = "about", .size = laptop});
        const auto go = [&](const QString& words, const QString& target) {
            driver.click("nav/search");
            driver.fill("search", words);
            driver.waitForFrame();
            driver.click(findResult(driver, target));
        };
        go("optical fiber", "figure:fibre");
        QTRY_VERIFY(driver.find("figure/fibre"));
        go("nearsighted", "starter:17-short-sight");
        QCOMPARE(driver.lab().bench()->document().title, "Short sight");
        go("polarizer", "part:polariser");
        QVERIFY(scene::has<scene::Polariser>(driver.lab().bench()->document()));
        go("color filters", "lesson:03-colour");
        QVERIFY(driver.find("lessonsPage") && driver.lessons().count() > 0);
    }

    void everyFigureHasATopic() {
        for (const model::Figure& figure : model::figures())
            QVERIFY2(!listTopics(figure).isEmpty(), qPrintable(figure.id));
    }

    void showAllTakesInTheImage() {
        const LabDriver driver;
        driver.startEmpty();
        driver.clickAll({"offer/candle", "offer/ideal-lens"});
        driver.enter("focalLength", "15");
        driver.click("bench/showAll");
        QVERIFY(driver.bench().viewport().view().contains({60, -12}));
    }

    void thePaletteIsSearchedAndKeepsItsFolds() {
        LabDriver driver;
        for (const char* offer : {"offer/eye", "offer/screen", "offer/ruler", "offer/protractor"})
            QVERIFY(driver.find(offer) && driver.centreOf(offer).y() < 600);
        driver.fill("parts/search", "dichro");
        driver.waitForFrame();
        QVERIFY(driver.find("offer/dichroic") && !driver.find("offer/eye"));
        driver.restart();
        driver.clickAll({"shelf/2", "shelf/kit"});
        driver.restart();
        QVERIFY(driver.find("offer/dichroic") && !driver.find("offer/eye"));
    }

    void theInspectorShowsWhatMattersInSensibleUnits() {
        const LabDriver driver;
        driver.startEmpty();
        driver.click("offer/mirror");
        QCOMPARE(driver.textOf("field/focalLength"), "flat");
        QCOMPARE(driver.textOf("field/length"), "8.485");
        QVERIFY(driver.find("field/angle") && !driver.find("field/x"));
        driver.enter("focalLength", "12");
        driver.enter("focalLength", "Flat");
        QCOMPARE(driver.parts()[0].as<scene::Mirror>()->bulge, 0.0);

        driver.click(driver.tileOf("slits"));
        driver.enter("slitWidth", "0,1");
        QCOMPARE(driver.parts()[1].as<scene::Slits>()->slitWidth, 0.01);
        driver.clickAll({"part/none", "parts/0"});
        QCOMPARE(driver.textOf("inspector/title"), "Mirror");
    }

    void aPictureIsMovedAndClosedAndThatIsUndone() {
        const LabDriver driver;
        driver.lab().show(starter("17-short-sight"));
        driver.waitForFrame();
        const optics::Box before = driver.bench().diagram().insets.at(0).box;
        driver.dragOnBench(before.centre(), before.centre() - optics::Vec2{12, 0});
        const optics::Box moved = driver.bench().diagram().insets.at(0).box;
        QBELOW(distance(moved.centre(), before.centre() - optics::Vec2{12, 0}), 0.2);
        QCOMPARE(scene::parseScene(scene::writeScene(driver.bench().document()), {}).document.parts,
                 driver.parts());
        const optics::Vec2 corner = moved.max - optics::Vec2{12, 12} * driver.bench().pixel();
        driver.dragOnBench(corner, corner);
        QVERIFY(driver.bench().diagram().insets.empty());
        driver.click("lab/undo");
        QCOMPARE(driver.bench().diagram().insets.at(0).box, moved);
    }

    void anExportIsWhatItsPreviewShows() {
        const QTemporaryDir folder;
        LabDriver driver;
        driver.lab().show(starter("04-periscope"));
        driver.waitForFrame();
        driver.click("export");
        const kit::Exporter& exporter = *driver.shell().exporter();
        const int trimmedHeight = exporter.property("size").toSize().height();
        const QSignalSpy previews(&exporter, &kit::Exporter::previewChanged);
        driver.click("export/trimmed");
        QVERIFY(trimmedHeight < exporter.property("size").toSize().height());
        QTRY_VERIFY(!previews.isEmpty() && exporter.preview().height() == 660);
        const QImage preview = exporter.preview();
        const QSizeF bench = driver.find("bench")->size();
        QBELOW(std::abs(1.0 * preview.width() / preview.height() - bench.width() / bench.height()),
               0.01);
        driver.click("export/png");
        driver.answerFileDialog(folder.filePath("periscope.png"));
        const QImage saved =
            QImage(folder.filePath("periscope.png"))
                .scaled(preview.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        int inked = 0;
        int unlike = 0;
        for (int y = 0; y < saved.height(); ++y) {
            for (int x = 0; x < saved.width(); ++x) {
                inked += qGray(preview.pixel(x, y)) < 140 ? 1 : 0;
                unlike +=
                    std::abs(qGray(preview.pixel(x, y)) - qGray(saved.pixel(x, y))) > 100 ? 1 : 0;
            }
        }
        QVERIFY2(inked > 1500 && unlike < inked / 30,
                 qPrintable(QString("%1 of %2").arg(unlike).arg(inked)));

        driver.clickAll({"export", "export/theme/2"});
        driver.restart();
        QCOMPARE(driver.shell().exporter()->theme(), 2);
    }

    void aQuestionIsWrittenWithoutLeavingTheLesson_data() { addScreenRows(); }
    void aQuestionIsWrittenWithoutLeavingTheLesson() {
        QFETCH(QSize, screen);
        const Driver driver({.page = "lessons", .size = screen});
        driver.use({"lesson/firstQuestion"});
        driver.fill("gallery/search", "refraction");
        driver.waitForFrame();
        driver.use({"starter/snell"});
        driver.fill("field/note", "Which way does it bend?");
        QCOMPARE(driver.lessons().slide().figure()->figure->id, "snell");
        QVERIFY(driver.lessons().slide().asks());
        driver.use({"lesson/try"});
        QVERIFY(driver.notice().contains("not ready"));
        driver.fill("field/option/0", "Toward");
        QCOMPARE(driver.notice(), QString());
        driver.fill("field/option/1", "Away");
        driver.use({"option/right/0", "option/add"});
        QTRY_VERIFY(driver.find("field/option/2")->hasActiveFocus());
        driver.type("Not at all");
        driver.use({"lesson/try"});
        driver.fill("field/pupilName", "Me");
        driver.use({"work/begin", "work/option/1", "work/end"});
        QCOMPARE(driver.textOf("work/marks"), "Slide 1 would be marked wrong.");
        driver.use({"work/leave"});
        QCOMPARE(driver.reach("slide/0")->property("title").toString(), "Which way does it bend?");
        driver.use({"slide/add", "picture/none", "slide/picture", "scenes/topic/0",
                    "starter/04-periscope"});
        QCOMPARE(driver.lessons().count(), 2);
        QCOMPARE(driver.lessons().slide().title(), "A periscope");
    }

    void aPhonesBenchFillsItAndNoDrawerCoversIt() {
        const Driver driver({.page = "lab", .size = phone});
        const QQuickItem* bench = driver.find("bench");
        QVERIFY(bench->width() * bench->height() > 0.8 * phone.width() * phone.height());
        driver.use({"lab/parts"});
        QVERIFY(driver.centreOf("parts/search").y() > bench->mapToScene({0, bench->height()}).y());
        driver.use({"offer/mirror"});
        QVERIFY(!driver.find("offer/mirror"));
    }

    void doubleSizeIsDoubleOnAPhoneAndInsideFigures() {
        const Driver driver({.page = "2", .size = phone});
        const auto letters = [&] {
            return driver.find("description")->property("font").value<QFont>().pixelSize();
        };
        const int usual = letters();
        driver.shell().preferences()->setProperty("textPercent", 200);
        driver.waitForFrame();
        QCOMPARE(letters(), 2 * usual);
        QCOMPARE(driver.findAllOf<kit::PanelView>().first()->property("unit").toDouble(), 2.0);
        for (const char* link :
             {"#page=home", "#page=2", "#page=lab", "#page=lessons", "#page=arena", "#page=puzzles",
              "#page=puzzles&level=3&v=1", "#page=about"}) {
            driver.opener().open(link);
            driver.waitForFrame();
            driver.waitForFrame();
            for (QQuickItem* stop : driver.findAll(&QQuickItem::activeFocusOnTab)) {
                const QRectF box = stop->mapRectToScene(stop->boundingRect());
                QVERIFY2(box.left() >= -1 && box.right() <= phone.width() + 1,
                         qPrintable(link + (' ' + shell::spokenText(*stop))));
            }
        }
    }

    void tabGoesOnFromTheTextInSight() {
        const Driver driver({.page = "2", .size = laptop});
        for (int turns = 0; turns < 12; ++turns)
            driver.wheel({100, 400}, -120);
        const double place = driver.find("scroller")->property("contentY").toDouble();
        QVERIFY(place > 1000);
        driver.press(Qt::Key_Tab);
        const QQuickItem* reached = driver.window().activeFocusItem();
        QVERIFY(driver.find("scroller")->isAncestorOf(reached));
        QVERIFY(driver.find("scroller")->property("contentY").toDouble() >= place);
    }

    void whateverIsPressedIsReadAloud() {
        const Driver driver({.page = "2", .size = laptop});
        QStringList said;
        bool hasVoice = true;
        driver.window().findChild<shell::ReadAloud*>()->setVoice([&](const QString& text) {
            said.append(text);
            return hasVoice;
        });
        driver.click("description");
        QVERIFY(said.isEmpty());
        driver.clickAll({"nav/settings", "sansSerif", "readAloud", "settings/done", "description"});
        QCOMPARE(said.last(), driver.textOf("description"));
        QCOMPARE(driver.find("description")->property("font").value<QFont>().family(),
                 "Fanlight Sans");
        hasVoice = false;
        driver.click("description");
        QVERIFY(driver.notice().contains("no voice") && !driver.preference("readAloud").toBool());
    }
};

const Listed<InterfaceTest, QApplication> listed("shell.interface");

} // namespace fanlight::tests::interface_test

#include "interface_test.moc"
