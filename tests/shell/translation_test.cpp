#include "app/duel/formats/replay_file.h"
#include "app/duel/view/hit_report.h"
#include "app/kit/language.h"
#include "app/kit/painting/lettering.h"
#include "model/figure/catalogue.h"
#include "model/questions/prediction.h"
#include "model/text/typed_value.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QDirIterator>
#include <QTranslator>
#include <QXmlStreamReader>

// The translation here is made by tests/support/pseudo_translate.cpp, which describes its marks.
namespace fanlight::tests::translation_test {

/// Is asked last, and so hears of each text that lupdate missed or gave another context.
class MissingTexts : public QTranslator {
public:
    mutable QStringList found;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char*, int) const override {
        if (context[0] != 'Q' || context == "QObject"_L1)
            found.append(u"%1: %2"_s.arg(context, text));
        return {};
    }
};

/// The lines of the chapters and the strings of the scenes, levels and lessons, longest first.
QStringList resourceTexts() {
    static const QRegularExpression piece(
        R"(^(?:#+ |(?:\{\{fold )?(?=[A-Z]))(.*?)(?:\}\})?$|\x22: \x22(.*)\x22,?$)",
        QRegularExpression::MultilineOption);
    QStringList texts;
    for (QDirIterator files(":/", {"*.md", "*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        for (const auto& match :
             piece.globalMatch(QString::fromUtf8(files::readFile(files.next()))))
            if (const QString text = match.captured(match.lastCapturedIndex());
                text.contains(' ') || !text.isLower() || match.captured().startsWith('#'))
                texts.append(text.simplified());
    std::ranges::sort(texts, std::greater{}, &QString::size);
    return texts;
}

QString route(int walls) {
    return duel::routeOf({.victim = 1, .losses = std::vector<duel::PowerLoss>(walls)});
}

class TranslationTest : public QObject {
    Q_OBJECT

    MissingTexts m_missing;
    QStringList m_resources;
    QStringList m_faults;

    /// Outside the marks there may be only symbols, formulas, units, keys, hashes and the locale's
    /// digits.
    void check(const QString& text, const QString& place) {
        static const QRegularExpression allowed(
            R"(‹[^‹›]*›|^0$|\b(sin|R[sp]|[0-9a-f]{8}|[nµmkc]m|[mn]s|px|mrad|THz|ACES|AgX|PNG|SVG|PDF|CSV|Fanlight|Ctrl|Shift|Alt|Esc|F\d)\b|^sqrt\(.*\)$|\S+\.(json|fanlight)|\d+(\.\d+){2,})");
        static const QRegularExpression untranslated(R"([A-Za-z]{2}|[0-9%])");
        QString rest = text.simplified().remove(allowed);
        if (!rest.contains(untranslated))
            return;
        rest = text.simplified();
        for (const QString& resource : std::as_const(m_resources))
            rest.remove(resource);
        if (rest.remove(allowed).contains(untranslated))
            m_faults.append(u"%1 (in %2)"_s.arg(rest.left(100), place));
    }

    /// Indices and whole constants are notation, but an equation's decimals follow the locale.
    void checkEquation(const QString& text) {
        if (text.contains(QRegularExpression("[0-9][.%]")))
            m_faults.append(text);
    }

    void check(const model::FigureOutput& output, const QString& place) {
        checkEquation(output.equation.join(' '));
        QStringList texts{output.description};
        for (const model::Readout& readout : output.readouts)
            texts << readout.label << readout.shown;
        for (const model::Panel& panel : output.panels) {
            if (const auto* diagram = std::get_if<model::Diagram>(&panel.content)) {
                texts << diagram->title;
                for (const model::Label& label : diagram->labels)
                    texts << label.text;
                for (const auto& shape : diagram->shapes)
                    if (const auto* writing = std::get_if<model::Writing>(&shape))
                        texts << writing->text;
            } else if (const auto* plot = std::get_if<model::Plot>(&panel.content)) {
                texts << plot->x.title << plot->y.title;
                for (const model::Series& series : plot->series)
                    texts << series.name;
                for (const auto& marker : plot->markers)
                    texts << marker.name;
            }
        }
        for (const QString& text : std::as_const(texts))
            check(text, place);
    }

    void checkWindow(const Driver& driver) {
        driver.waitForFrame();
        const QString page = driver.navigation().page();
        check(driver.window().title(), page);
        for (QQuickItem* item : driver.findAll([](QQuickItem*) { return true; })) {
            // Only a chapter's own prose and code are rich text, and its links quote it. The
            // licence stays English too.
            if (item->property("textFormat").toInt() == Qt::RichText ||
                item->objectName().startsWith("link/") || item->objectName() == "about/terms")
                continue;
            const QString place =
                page + ' ' + item->objectName() + ' ' + item->metaObject()->className();
            if (item->inherits("QQuickText") || item->inherits("QQuickTextInput"))
                check(item->property("text").toString(), place);
            if (const QAccessibleInterface* accessible =
                    QAccessible::queryAccessibleInterface(item))
                for (const auto kind : {QAccessible::Name, QAccessible::Description}) {
                    if (accessible->role() == QAccessible::Equation)
                        checkEquation(accessible->text(kind));
                    else
                        check(accessible->text(kind), place);
                }
        }
    }

    /// Presses each button, wherever it has scrolled to, and checks what then shows.
    void visit(const Driver& driver, const QStringList& buttons) {
        checkWindow(driver);
        for (const QString& name : buttons) {
            QQuickItem* button = driver.reach(name);
            QVERIFY2(name == "Escape" || button, qPrintable(name));
            if (button != nullptr)
                QMetaObject::invokeMethod(button, "clicked");
            else
                driver.press(Qt::Key_Escape);
            checkWindow(driver);
        }
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        QCOMPARE(route(1), "off a wall");
        QCOMPARE(route(2), "off 2 walls");
        QVERIFY(!model::figures().empty() && !model::predictions().empty());
        QCOMPARE(kit::labelFont(1).styleStrategy(), QFont::PreferNoShaping);
        m_resources = resourceTexts();

        QLocale::setDefault(QLocale("ar_EG"));
        QCoreApplication::installTranslator(&m_missing);
        kit::loadTranslation(buildFolder());
    }

    void cleanup() {
        QStringList faults = std::exchange(m_faults, {}) + std::exchange(m_missing.found, {});
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void everyPluralHasItsEnglishSingular() {
        QTranslator english;
        QVERIFY(english.load(":/translations/fanlight_en.qm"));
        QMap<QString, QByteArray> latest;
        int plurals = 0;
        for (QXmlStreamReader ts(files::readFile(buildFolder() + "/texts.ts")); !ts.atEnd();) {
            if (ts.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString tag = ts.name().toString();
            if (tag == "message")
                latest.remove("comment");
            if (tag == "name" || tag == "source" || tag == "comment")
                latest[tag] = ts.readElementText().toUtf8();
            // lupdate can take a return type or a figure's namespace for a context.
            if (tag == "name")
                QVERIFY2(
                    !QString(latest[tag]).contains(QRegularExpression("^(?!)[a-z]|::model::[a-z]")),
                    latest[tag]);
            if (tag != "numerusform")
                continue;
            const auto form = [&](int count) {
                return english.translate(latest["name"], latest["source"], latest["comment"],
                                         count);
            };
            QVERIFY2(!form(1).isEmpty(), latest["source"]);
            QCOMPARE(form(2).toUtf8(), latest["source"]);
            ++plurals;
        }
        QVERIFY(plurals > 5);
    }

    void pluralsTakeTheFormThatArabicGivesThem() {
        for (const auto& [walls, ending] :
             {std::pair(1, "~b›"), {2, "~c›"}, {3, "~d›"}, {11, "~e›"}, {100, "~f›"}})
            QVERIFY2(route(walls).endsWith(ending), qPrintable(route(walls)));
        QVERIFY(route(11).contains("١١"));
    }

    void numbersAreLocalOnScreenButNotInFiles() {
        QCOMPARE(model::number(-12.5, 1), "−١٢٫٥");
        QVERIFY(model::percent(0.25).contains("٢٥٫٠") && model::percent(0.25).contains("٪"));
        QCOMPARE(readTypedValue("−١٢٫٥", model::slider("a", "A", -90, 90, 0.1, 0)).value, -12.5);
        const auto played = duel::playBotMatch(7, std::array{duel::Bot::Rookie, duel::Bot::Rookie});
        const QByteArray local = duel::writeReplay(played.recording);
        QLocale::setDefault(QLocale::c());
        const QByteArray plain = duel::writeReplay(played.recording);
        QLocale::setDefault(QLocale("ar_EG"));
        QCOMPARE(local, plain);
    }

    void labelsAreShaped() { QVERIFY(kit::labelFont(1).styleStrategy() != QFont::PreferNoShaping); }

    void figuresAndQuestionsAreTranslatedAtEveryExtreme() {
        for (const model::Figure& figure : model::figures()) {
            QVERIFY2(figure.title.startsWith(u'‹'), qPrintable(figure.id));
            for (const model::Parameter& parameter : figure.parameters) {
                for (const double value : {parameter.min, parameter.max}) {
                    model::Values values(figure.parameters);
                    values.set(parameter.id, value);
                    check(figure.show(values), figure.id);
                }
            }
        }
        optics::Random random(1);
        for (const model::Exercise& exercise : model::exercises()) {
            const model::Problem problem = exercise.pose(random);
            for (const QString& text :
                 problem.working + QStringList{problem.prompt, problem.shownAnswer()})
                check(text, exercise.id);
        }
        for (const model::Prediction& question : model::predictions())
            QVERIFY2(question.prompt.startsWith(u'‹'), qPrintable(question.id));
    }

    // This comes first, since a window with no graphics leaves every later one without them.
    void theLayoutMirrorsButThePictureDoesNot() {
        QCOMPARE(QGuiApplication::layoutDirection(), Qt::RightToLeft);
        const auto benchOf = [](const Driver& driver) {
            const QQuickItem* bench = driver.find("bench");
            return bench->mapRectToScene(bench->boundingRect()).toRect();
        };
        const Driver driver({.page = "lab", .size = {1280, 800}});
        QVERIFY(driver.find("nav/home")->mapToScene({}).x() > 960);
        QVERIFY(driver.find("offer/prism")->mapToScene({}).x() >= benchOf(driver).right());

        // A beam in the left half of the bench, that shines to the left, lights only that half.
        const QTemporaryDir folder;
        files::writeFile(
            folder.filePath("scene.json"),
            QByteArray(
                "{'format': 'fanlight-scene', 'version': 1,"
                "'bounds': {'min': [0, 0], 'max': [6, 4]}, 'objects': ["
                "{'type': 'beam', 'at': [2, 2], 'angle': 180, 'wavelength': 530, 'rays': 9}]}")
                .replace("'", "\""));
        driver.opener().openOrThrow(folder.filePath("scene.json"));
        const auto lightInHalf = [&](int half) {
            const QImage bench = driver.window().grabWindow().copy(benchOf(driver));
            return colourfulPixels(bench.copy(half * bench.width() / 2, bench.height() / 4,
                                              bench.width() / 2, bench.height() / 2));
        };
        QTRY_VERIFY2(lightInHalf(0) > 200 + 10 * lightInHalf(1),
                     qPrintable(u"%1 %2"_s.arg(lightInHalf(0)).arg(lightInHalf(1))));
    }

    void everyPageIsTranslated() {
        const Driver driver({.size = {1280, 800}, .graphicsProblem = "‹›"});
        for (const QString& page : shell::Navigation::pages()) {
            driver.navigation().setPage(page);
            checkWindow(driver);
        }
        visit(driver, {"about/licence", "Escape", "nav/settings", "settings/done", "nav/contents",
                       "contents/1", "submit", "check", "onward", "onward", "nav/search",
                       "contents/glossary"});
    }

    void theLabAndLessonsAreTranslated() {
        const Driver driver({.page = "lab", .size = {1280, 800}});
        visit(driver, {"lab/scenes", "scenes/empty"});
        for (QQuickItem* offer : driver.findAll(
                 [](QQuickItem* item) { return item->objectName().startsWith("offer/"); })) {
            offer->forceActiveFocus();
            driver.press(Qt::Key_Space);
            checkWindow(driver);
        }
        visit(driver, {"export",        "Escape",         "toLesson",        "capture/add",
                       "lab/scenes",    "scenes/empty",   "unsaved/discard", "nav/lessons",
                       "slide/tab/1",   "slide/tab/0",    "ask/goal",        "ask/choice",
                       "ask/written",   "lesson/present", "present/leave",   "lesson/mark",
                       "lesson/book",   "book/addClass",  "class/close",     "lesson/handOut",
                       "handOut/paper", "paper/close",    "lesson/try"});
        driver.fill("field/pupilName", "-");
        visit(driver, {"work/begin", "work/next", "work/leave", "lesson/new"});
    }

    void thePuzzlesAreTranslated() {
        const Driver driver({.page = "puzzles", .size = {1280, 800}});
        visit(driver,
              {"level/1", "puzzle/hint", "puzzle/hint", "puzzle/hint", "puzzle/back", "level/53",
               "puzzle/back", "puzzles/editor", "editor/shelve", "editor/back"});
    }

    void theDuelIsTranslated() {
        const Driver driver({.page = "arena", .size = {1280, 800}});
        driver.settings().store("network/listen", "127.0.0.1");
        visit(driver, {"arena/commit", "arena/commit", "arena/ladder", "Escape", "arena/shots",
                       "shot/3", "briefing/leave", "arena/pause", "menu/friends", "lobby/host",
                       "Escape", "arena/pause", "people/1", "newArena", "handOver/ready"});
        driver.press(Qt::Key_F1);
        visit(driver, {"Escape", "arena/pause", "menu/replays", "Escape"});
        const auto played = duel::playBotMatch(7, std::array{duel::Bot::Pilot, duel::Bot::Ace});
        duel::Recording unnamed = played.recording;
        for (duel::Pilot& pilot : unnamed.pilots)
            pilot.name.clear();
        driver.duels().watch(unnamed);
        duel::Review& review = *driver.duels().game()->review();
        for (int turn = 1; turn <= review.turns(); ++turn) {
            review.showTurn(turn);
            review.seek(0);
            review.pick(0);
            checkWindow(driver);
        }
        review.close();
        visit(driver, {"arena/commit"});
    }
};

const Listed<TranslationTest, QApplication> listed("shell.translation");

} // namespace fanlight::tests::translation_test

#include "translation_test.moc"
