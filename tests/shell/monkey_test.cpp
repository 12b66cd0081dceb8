#include "optics/random.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QWidget>

namespace monkey_test {

using namespace fanlight;

const QStringList pages =
    QString("home 1 lab 2 arena 3 puzzles 4 lessons 5 lab 6 arena 7 puzzles 8 about 9 lessons 10")
        .split(' ');

class Monkey : public tests::Driver {
public:
    explicit Monkey(std::uint64_t seed) : Driver({.size = {900, 600}}), m_random(seed) {
        settings().store("network/listen", "127.0.0.1");
    }

    void visitEveryPage(int actsOnEach) {
        for (const QString& page : pages) {
            presenter().stop();
            navigation().setPage(page);
            for (int count = 0; count < actsOnEach; ++count) {
                act();
                backOut();
                if (count % 10 == 0)
                    waitForFrame();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
                const QQuickItem* focused = window().activeFocusItem();
                QVERIFY2(focused == nullptr || focused->isVisible(), qPrintable(page));
            }
        }
    }

private:
    template <class List>
    auto oneOf(const List& list) {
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
    }
};

const fanlight::tests::Listed<MonkeyTest, QApplication> listed("shell.monkey");

} // namespace monkey_test

#include "monkey_test.moc"
