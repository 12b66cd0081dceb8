#include "app/platform/settings_file.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QWidget>

#include <condition_variable>
#include <thread>

namespace fanlight::tests::monkey_test {

const QStringList pages = QString("home 1 lab 2 arena 3 puzzles 4 lessons 5 lab 6 arena 7 puzzles "
                                  "8 about 9 lessons 10 practice")
                              .split(' ');

/// Ends the run if the window stops answering, and says where. A frozen window could not.
class Watchdog {
public:
    Watchdog() = default;
    ~Watchdog() {
        note({});
        m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(Watchdog)

    /// An empty text ends the watch.
    void note(const QString& doing) {
        const std::scoped_lock lock(m_mutex);
        m_doing = doing;
        m_noted.notify_one();
    }

private:
    void watch() {
        std::unique_lock lock(m_mutex);
        while (!m_doing.isEmpty())
            if (m_noted.wait_for(lock, std::chrono::seconds(60)) == std::cv_status::timeout)
                qFatal("The window froze during %s", qPrintable(m_doing));
    }

    std::mutex m_mutex;
    std::condition_variable m_noted;
    QString m_doing = "the start";
    std::thread m_thread{&Watchdog::watch, this};
};

class Monkey : public Driver {
public:
    explicit Monkey(std::uint64_t seed) : Driver({.size = {900, 600}}), m_random(seed) {
        settings().store("network/listen", "127.0.0.1");
    }

    [[nodiscard]] int savesChecked() const { return m_savesChecked; }

    void visitEveryPage(int actsOnEach) {
        for (const QString& page : pages) {
            presenter().stop();
            navigation().setPage(page);
            for (int count = 0; count < actsOnEach && !QTest::currentTestFailed(); ++count) {
                m_place = QString("act %1, on page %2").arg(++m_acts).arg(page);
                m_watchdog.note(m_place);
                act();
                backOut();
                if (count % 10 == 0)
                    waitForFrame();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
                const QQuickItem* focused = window().activeFocusItem();
                QVERIFY2(focused == nullptr || focused->isVisible(), qPrintable(m_place));
                checkFields(false);
                if (m_random.whole(0, 14) == 0)
                    checkSaving();
            }
            checkReloading();
        }
    }

private:
    [[nodiscard]] QList<QQuickItem*> fields() const {
        return findAll([](QQuickItem* each) { return each->objectName().startsWith("field/"); });
    }

    /// A field shows the value behind it, unless it is being typed in.
    void checkFields(bool focusedToo) const {
        for (const QQuickItem* field : fields()) {
            const QVariant shown = field->parentItem()->property("shown");
            const QVariant value = shown.isValid() ? shown : field->parentItem()->property("text");
            QVERIFY2(field->property("text") == value || (field->hasActiveFocus() && !focusedToo),
                     qPrintable(m_place + ": " + field->objectName()));
        }
    }

    /// A file that is said to be saved holds what the fields show.
    void checkSaving() {
        kit::WorkFile* file = shell().workShown();
        if (file == nullptr)
            return;
        services().notices()->showMessage({});
        press(Qt::Key_S, Qt::ControlModifier);
        if (QApplication::activeModalWidget() != nullptr)
            answerFileDialog(m_saves.filePath(QString("%1.fanlight").arg(m_acts)));
        if (!notice().startsWith("Saved"))
            return;
        ++m_savesChecked;
        checkFields(true);
        const QJsonDocument saved =
            QJsonDocument::fromJson(files::readFile(m_saves.filePath(file->name())));
        const QJsonObject shown = file->session()["work"].toObject();
        // No field shows the view, which changes shape whenever the page is laid out again.
        for (const QString& key : saved.object().keys() + shown.keys())
            QVERIFY2(key == u"view" || saved[key] == shown[key],
                     qPrintable(m_place + ": " + QDebug::toString(saved[key]).left(300) + " in " +
                                key + " is now " + QDebug::toString(shown[key]).left(300)));
    }

    [[nodiscard]] QMap<QString, QStringList> textsShown() const {
        static const QRegularExpression lasting(
            "^(field/(?!pupilN|codes|vary$)|description|prompt|verdict|answer|contest|puzzle/"
            "(title|tally)"
            "|editor/(title|note|idea|insight)|work/note|marks/|endless/seed|inspector/title)");
        QMap<QString, QStringList> texts;
        for (const QQuickItem* item :
             findAll([](QQuickItem* each) { return each->objectName().contains(lasting); }))
            texts[item->objectName()].append(item->property("text").toString());
        return texts;
    }

    [[nodiscard]] QStringList pagesShown() const {
        static const QRegularExpression page("Page$|^level[A-Z]|^figure/");
        QStringList names;
        for (const QQuickItem* item :
             findAll([](QQuickItem* each) { return each->objectName().contains(page); }))
            names.append(item->objectName());
        return names;
    }

    /// Sheets, tabs and a presentation may close, but whatever is shown both times is the same.
    void checkReloading() {
        presenter().stop();
        puzzles().endless()->cancel();
        // The first may only bring up a field's complaint.
        for (int time = 0; time < 2; ++time)
            press(Qt::Key_Tab);
        waitForFrame();
        // Describing the session also ends any glide.
        static_cast<void>(shell().session());
        const QStringList pages = pagesShown();
        const QMap<QString, QStringList> before = textsShown();
        reload();
        QVERIFY2(pagesShown() == pages, qPrintable(m_place + ": " + pages.join(' ')));
        const QMap<QString, QStringList> after = textsShown();
        for (const auto& [name, texts] : before.asKeyValueRange())
            QVERIFY2(after.value(name, texts) == texts,
                     qPrintable(QString("%1: %2 was %3, and is %4")
                                    .arg(m_place, name, texts.join('|'), after[name].join('|'))));
    }

    /// It presses no Enter, so whatever comes next must take the value.
    void typeANumber() {
        const QList<QQuickItem*> all = fields();
        if (all.isEmpty())
            return;
        QQuickItem* field = oneOf(all);
        if (!QRectF({}, window().size()).contains(field->mapRectToScene(field->boundingRect())))
            return;
        click(field);
        backOut();
        if (all.contains(window().activeFocusItem()))
            type(QString::number(m_random.whole(1, 400) / 10.0));
    }

    template <class List>
    std::ranges::range_value_t<List> oneOf(const List& list) {
        return list[m_random.whole(0, int(list.size()) - 1)];
    }

    QPoint anywhere() {
        return {m_random.whole(1, window().width() - 1), m_random.whole(1, window().height() - 1)};
    }

    /// Most of a page does nothing when clicked, so half of all clicks go for a control.
    QPoint somewhere() {
        QList<QPoint> places{anywhere()};
        if (m_random.whole(0, 1) == 0) {
            for (const QQuickItem* item :
                 findAll([](QQuickItem* each) { return each->activeFocusOnTab(); })) {
                const QPoint middle = item->mapToScene(item->boundingRect().center()).toPoint();
                if (QRect({}, window().size()).contains(middle) &&
                    !item->objectName().startsWith("nav/"))
                    places.append(middle);
            }
        }
        return oneOf(places);
    }

    void pressAKey() {
        constexpr std::array special{
            Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Tab,
            Qt::Key_Tab,    Qt::Key_Return, Qt::Key_Return, Qt::Key_Space,    Qt::Key_Escape,
            Qt::Key_Escape, Qt::Key_Delete, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_End,
            Qt::Key_F1,     Qt::Key_F5};
        const int roll = m_random.whole(0, 9);
        if (roll < 5)
            QTest::keyClick(&window(), oneOf(special),
                            roll == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else if (roll < 9)
            QTest::keyClick(&window(), oneOf(QByteArray("0123456789,.-bcefhnpqrstvwx")));
        else
            QTest::keyClick(&window(), oneOf(QByteArray("acdnosvxyzz")), Qt::ControlModifier);
    }

    void act() {
        const int roll = m_random.whole(0, 99);
        if (roll < 35) {
            QTest::mouseClick(&window(), Qt::LeftButton, {}, somewhere());
        } else if (roll < 55) {
            const Qt::MouseButton button = roll < 52 ? Qt::LeftButton : Qt::RightButton;
            QTest::mousePress(&window(), button, {}, somewhere());
            QTest::mouseMove(&window(), anywhere());
            if (roll == 35)
                pressAKey();
            const QPoint end = anywhere();
            QTest::mouseMove(&window(), end);
            QTest::mouseRelease(&window(), button, {}, end);
        } else if (roll < 65) {
            const QPoint at = anywhere();
            QWheelEvent event(at, window().mapToGlobal(at), {}, {0, 120 * m_random.whole(-5, 3)},
                              {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&window(), &event);
        } else if (roll < 73) {
            typeANumber();
        } else if (roll < 99) {
            pressAKey();
        } else {
            window().resize(m_random.whole(640, 1200), m_random.whole(480, 800));
        }
    }

    /// It must neither write files where it likes nor dial whatever it types.
    void backOut() {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
            window().requestActivate();
            QVERIFY(QTest::qWaitForWindowActive(&window()));
        }
        if (QQuickItem* sheet = find("friendsSheet"))
            QVERIFY(QMetaObject::invokeMethod(sheet, "dismissed"));
    }

    optics::Random m_random;
    Watchdog m_watchdog;
    QTemporaryDir m_saves;
    QString m_place;
    int m_acts = 0;
    int m_savesChecked = 0;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActsDoNoHarm() {
        const int acts = std::max(1500, qEnvironmentVariableIntValue("FANLIGHT_ACTS"));
        QTest::failOnWarning(QRegularExpression("."));
        Monkey monkey(qEnvironmentVariableIntValue("FANLIGHT_SEED"));
        constexpr int actsARound = 500;
        for (int done = 0; done < acts; done += actsARound)
            monkey.visitEveryPage(actsARound / int(pages.size()));
        QVERIFY(monkey.savesChecked() > 0);
    }

    void noSavedSettingStopsAStart() {
        const QTemporaryDir folder;
        const QVariantList values{
            2, 3, 1, -1, 1e300, "many", true, QVariantList{1}, QVariantMap{{"seed", -5}}};
        const QString keys =
            "arena/arena arena/briefed arena/charged arena/clock arena/medals arena/opponents "
            "arena/people arena/rung arena/series arena/skill display/calm display/quality "
            "display/textPercent display/theme files/recent lessons/work network/joined "
            "reading/lastChapter reading/page reading/place2 reading/place13 reading/age "
            "sound/volume "
            "answers/bend exercises/speed skills/snell learners/current learners/name1 "
            "practice/last practice/run-review practice/tests "
            "readings/measure-lens.pupil readings/measure-lens.1";
        Watchdog watchdog;
        for (const QVariant& value : values) {
            QVariantMap settings;
            for (const QString& key : keys.split(' '))
                settings[key] = value;
            // With a 2 in the others, this is three charged ships among mirrors.
            if (value == 2)
                settings["arena/people"] = settings["arena/charged"] = 1;
            files::writeFile(folder.filePath("settings.json"), platform::writeSettings(settings));
            const Driver driver(
                {.size = {900, 600}, .settingsFile = folder.filePath("settings.json")});
            for (const auto& [page, name] : {std::pair("arena", "arenaPage"),
                                             {"2", "chapterPage"},
                                             {"13", "chapterPage"},
                                             {"practice", "practicePage"},
                                             {"lessons", "lessonsPage"}}) {
                watchdog.note(QString("%1, with every setting %2").arg(page, value.toString()));
                driver.navigation().setPage(page);
                driver.waitForFrame();
                QVERIFY(driver.find(name));
            }
        }
    }
};

const Listed<MonkeyTest, QApplication> listed("shell.monkey");

} // namespace fanlight::tests::monkey_test

#include "monkey_test.moc"
