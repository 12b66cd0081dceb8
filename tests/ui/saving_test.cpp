#include "app/files/storage.h"
#include "app/ui/lab/lab.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace saving_test {

using namespace fanlight;
using namespace fanlight::ui;

class SavingTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    /// `hindered` runs what it is given while the folder cannot be written.
    static void checkNothingIsLost(
        const std::function<void(const QString&, const std::function<void()>&)>& hindered) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.fanlight");
        const QByteArray earlier = files::readFile(TESTS_FOLDER "/samples/scene-v1.json");
        const QByteArray settings = files::readFile(TESTS_FOLDER "/samples/settings-v1.json");
        files::writeFile(path, earlier);
        files::writeFile(folder.filePath("settings.json"), settings);
        const tests::Driver driver(
            {.size = {1280, 800}, .settingsFile = folder.filePath("settings.json"), .file = path});
        Lab& lab = driver.model<Lab>();
        lab.bench()->add("laser");
        const lab::Document onScreen = lab.bench()->document();
        const QByteArray settingsBefore = files::readFile(folder.filePath("settings.json"));

        hindered(folder.path(), [&] {
            driver.shell().setTheme(1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            lab.file()->save();
        });
        QVERIFY(driver.shell().property("notice").toString().contains("cannot be written"));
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

    void onlyAKilledProgramsLocksAreClearedAway() {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        const auto locks = [&] {
            return QDir(home.filePath("fanlight/unsaved")).entryList({"*.lock"}, QDir::Files);
        };
        const auto visitTheLab = [&] {
            const tests::Driver driver(
                {.page = "lab", .settingsFile = home.filePath("fanlight/settings.json")});
        };
        QProcess other;
        other.start("env", {"XDG_CONFIG_HOME=" + home.path(), PROGRAM, "--page", "lab"});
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

const fanlight::tests::Listed<SavingTest, QApplication> listed("ui.saving");

} // namespace saving_test

#include "saving_test.moc"
