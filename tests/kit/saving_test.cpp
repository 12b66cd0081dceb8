#include "tests/support/driver.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace fanlight::tests::saving_test {

using lab::Lab;

shell::MainWindow::Options labIn(const QTemporaryDir& folder, const QString& file = {}) {
    return {.page = "lab",
            .size = {1100, 700},
            .settingsFile = folder.filePath("settings.json"),
            .file = file};
}

QString copyOfSample(const QTemporaryDir& folder, const QString& name) {
    files::writeFile(folder.filePath(name), files::readFile(inTests("samples/scene-v1.json")));
    return folder.filePath(name);
}

class SavingTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    /// `hindered` runs what it is given while the folder cannot be written.
    static void checkNothingIsLost(
        const std::function<void(const QString&, const std::function<void()>&)>& hindered) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.fanlight");
        const QByteArray earlier = files::readFile(inTests("samples/scene-v1.json"));
        const QByteArray settings = files::readFile(inTests("samples/settings-v1.json"));
        files::writeFile(path, earlier);
        files::writeFile(folder.filePath("settings.json"), settings);
        const Driver driver(
            {.size = {1280, 800}, .settingsFile = folder.filePath("settings.json"), .file = path});
        Lab& lab = driver.lab();
        lab.bench()->add("laser");
        const scene::Document onScreen = lab.bench()->document();
        const QByteArray settingsBefore = files::readFile(folder.filePath("settings.json"));

        hindered(folder.path(), [&] {
            driver.shell().preferences()->setProperty("theme", 1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            QVERIFY(driver.notice().contains("settings and answers are not being saved"));
            lab.file()->save();
        });
        QVERIFY(driver.notice().contains("work.fanlight: cannot be written"));
        QCOMPARE(files::readFile(path), earlier);
        QCOMPARE(files::readFile(folder.filePath("settings.json")), settingsBefore);
        QVERIFY(lab.file()->isModified() && lab.bench()->document() == onScreen);

        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!lab.file()->isModified() && files::readFile(path) != earlier);
    }
#endif

private slots:
    void aFullDiskLosesNothing() {
#ifdef Q_OS_UNIX
        checkNothingIsLost([](const QString&, const std::function<void()>& act) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            // There is room for a lock file, and no more.
            const rlimit tight{200, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            act();
            setrlimit(RLIMIT_FSIZE, &usual);
        });
#else
        QSKIP("It needs POSIX resource limits");
#endif
    }

    void aReadOnlyFolderLosesNothing() {
#ifdef Q_OS_UNIX
        checkNothingIsLost([](const QString& folder, const std::function<void()>& act) {
            const QFile::Permissions usual = QFile::permissions(folder);
            QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
            // Root may write anywhere, so it steps down for a moment.
            const bool root = geteuid() == 0 && seteuid(65534) == 0;
            act();
            QVERIFY(!root || seteuid(0) == 0);
            QFile::setPermissions(folder, usual);
        });
#else
        QSKIP("It needs POSIX permissions");
#endif
    }

    void aStartOnAFullDiskHarmsNoLaterStart() {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        const QStringList start{"--page", "lab", "--screenshot", home.filePath("lab.png")};
        const QStringList ownFolders{"XDG_CACHE_HOME=" + home.path(), "LP_NUM_THREADS=1"};
        const Run full = run(start, ownFolders, "trap '' XFSZ; ulimit -f 8");
        QVERIFY2(full.status == 2 && full.errors.contains("the disk is full"),
                 qPrintable(full.errors));
        QCOMPARE(run(start, ownFolders).status, 0);
#else
        QSKIP("It needs XDG_CACHE_HOME");
#endif
    }

    void closingAsksWhereNoSafetyCopyCanBeKept() {
        const QTemporaryDir folder;
        files::writeFile(folder.filePath("unsaved"), "A file, where the folder should be");
        const Driver driver(labIn(folder));
        driver.lab().bench()->add("mirror");
        driver.turnTo(2);
        driver.press(Qt::Key_Q, Qt::ControlModifier);
        driver.click("unsaved/cancel");
        QVERIFY(driver.window().isVisible() && !driver.find("unsaved/cancel"));

        driver.press(Qt::Key_Q, Qt::ControlModifier);
        QTest::mouseClick(&driver.window(), Qt::LeftButton, {},
                          driver.find("unsaved/discard")->mapToScene({9, 9}).toPoint());
        QTRY_VERIFY(!driver.window().isVisible());
    }

    void aSecondWindowAsksBeforeItSavesOverTheFirst() {
        const QTemporaryDir folder;
        const QString path = copyOfSample(folder, "shared.fanlight");
        const Driver first(labIn(folder, path));
        const Driver second(labIn(folder, path));
        first.lab().bench()->add("mirror");
        first.lab().file()->save();
        const QByteArray firsts = files::readFile(path);

        second.lab().bench()->add("laser");
        second.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(files::readFile(path), firsts);
        second.click("unsaved/overwrite");
        QVERIFY(files::readFile(path) != firsts);
        // Its own save is no conflict.
        second.lab().bench()->add("laser");
        second.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!second.lab().file()->isModified());
    }

    void everyWindowsWorkComesBackUnderItsName() {
        const QTemporaryDir folder;
        std::map<QString, std::size_t> parts;
        {
            const Driver first(labIn(folder, copyOfSample(folder, "one.fanlight")));
            const Driver second(labIn(folder, copyOfSample(folder, "two.fanlight")));
            for (const Driver* driver : {&first, &second, &second}) {
                Lab& lab = driver->lab();
                lab.bench()->add("mirror");
                parts[lab.file()->name()] = lab.bench()->document().parts.size();
            }
        }
        const Driver driver(labIn(folder));
        const QString newest = driver.lab().file()->name();
        QVERIFY(parts.contains(newest));
        driver.click("leftover/open/0");
        driver.click("unsaved/save");
        QVERIFY(driver.lab().file()->name() != newest && !driver.find("leftover/open/0"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        for (const auto& [name, count] : parts)
            QCOMPARE(scene::parseScene(files::readFile(folder.filePath(name)), name)
                         .document.parts.size(),
                     count);
    }

    void aLockThatNoOneHoldsHidesNothing_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another computer") << QByteArray("1\nfanlight\nroom-12\n0123\n4567\n");
    }

    void aLockThatNoOneHoldsHidesNothing() {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("unsaved");
        files::writeFile(copyOfSample(folder, "unsaved/scene-01.fanlight") + ".lock", lock);
        QTest::qWait(10);
        const Driver driver(labIn(folder));
        QVERIFY(driver.lab().file()->isModified());
        QCOMPARE(driver.notice(), "The work that you had not saved is back.");
    }

    void onlyAKilledProgramsLocksAreClearedAway() {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        const auto locks = [&] {
            return QDir(home.filePath("fanlight/unsaved")).entryList({"*.lock"}, QDir::Files);
        };
        const auto visitTheLab = [&] {
            const Driver driver(
                {.page = "lab", .settingsFile = home.filePath("fanlight/settings.json")});
        };
        QProcess other;
        other.start("env", {"XDG_CONFIG_HOME=" + home.path(), programPath(), "--page", "lab"});
        QTRY_VERIFY_WITH_TIMEOUT(!locks().isEmpty(), 60'000);
        const QString held = locks().first();
        visitTheLab();
        QVERIFY(locks().contains(held));

        other.kill();
        QVERIFY(other.waitForFinished());
        visitTheLab();
        QCOMPARE(locks().join(" "), "");
#else
        QSKIP("It needs XDG_CONFIG_HOME");
#endif
    }
};

const Listed<SavingTest, QApplication> listed("kit.saving");

} // namespace fanlight::tests::saving_test

#include "saving_test.moc"
