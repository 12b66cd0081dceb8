#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QtCore/private/qhooks_p.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fanlight::tests::leaks_test {

std::atomic_int objects = 0;

struct Usage {
    int objects = 0;
    double megabytes = 0; ///< Zero where the C library cannot say.
};

/// The same tour each time, so that whatever it leaves behind adds up, and nothing else does.
class Tourist : public Driver {
public:
    Tourist() : Driver({.page = "about", .size = {800, 560}}) {}

    Usage tour() const {
        for (const char* page : {"home", "2", "4", "9", "puzzles", "lessons", "arena", "lab"})
            visit(page);
        for (const char* button : {"lab/scenes", "starter/02-newton", "export"})
            click(button);
        press(Qt::Key_Escape);
        press(Qt::Key_F5);
        press(Qt::Key_Escape);
        visit("puzzles");
        click("level/1");
        click("puzzle/back");
        visit("arena");
        duels().startIn(4);
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_Return, Qt::Key_V})
            press(key);
        QTest::qWait(50);
        duels().startIn(4);
        visit("about");
        return usageAtRest();
    }

private:
    void visit(const char* page) const {
        navigation().setPage(page);
        waitForFrame();
        QTest::qWait(30);
    }

    /// Work in the background holds a little until it ends, so this waits for two equal readings.
    Usage usageAtRest() const {
        for (int before = -1; std::exchange(before, objects) != objects;) {
            qmlEngine(&window())->collectGarbage();
            QTest::qWait(500);
            window().releaseResources();
            waitForFrame();
        }
#ifdef __GLIBC__
        return {objects, double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6};
#else
        return {objects};
#endif
    }
};

class LeaksTest : public QObject {
    Q_OBJECT

private slots:
    void goingRoundAgainLeavesNothingBehind() {
        qtHookData[QHooks::AddQObject] = quintptr(+[](QObject*) { ++objects; });
        qtHookData[QHooks::RemoveQObject] = quintptr(+[](QObject*) { --objects; });
        const Tourist tourist;
        // Caches of glyphs, shaders and compiled QML fill at first.
        tourist.tour();
        constexpr int tours = 4;
        constexpr double megabytesEach = 0.2;
        Usage last = tourist.tour();
        Usage grown;
        // Some things are made once, whenever timing calls for them. A leak grows in every run.
        for (int run = 0; run < 3; ++run) {
            const Usage first = last;
            for (int tour = 0; tour < tours; ++tour)
                last = tourist.tour();
            grown = {last.objects - first.objects, last.megabytes - first.megabytes};
            qInfo("%d more objects, %.3f MB more", grown.objects, grown.megabytes);
            if (grown.objects < 1 && grown.megabytes / tours < megabytesEach)
                break;
        }
        QBELOW(grown.objects, 1);
        QBELOW(grown.megabytes / tours, megabytesEach);
    }
};

const Listed<LeaksTest, QApplication> listed("shell.leaks");

} // namespace fanlight::tests::leaks_test

#include "leaks_test.moc"
