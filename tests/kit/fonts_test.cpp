#include "app/kit/painting/lettering.h"
#include "tests/support/driver.h"
#include "tests/support/pictures.h"
#include "tests/support/run.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QTextLayout>

namespace fanlight::tests::fonts_test {

/// Every character in the program's source and resources.
QString ourCharacters() {
    QSet<QChar> found;
    for (const QString folder : {"app", "chapters", "qml", "resources"}) {
        QDirIterator files(inSource(folder), {"*.cpp", "*.h", "*.qml", "*.md", "*.json"},
                           QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
                for (const QChar letter : QString::fromUtf8(file.readAll()))
                    if (letter.isPrint() && !letter.isSpace())
                        found.insert(letter);
    }
    return QString(found.values().constData(), found.size());
}

/// The family that a character is really drawn from, or nothing if it is drawn as a box.
QString familyFor(QChar letter, const QFont& font) {
    QTextLayout layout(letter, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QGlyphRun run = layout.glyphRuns().value(0);
    return run.glyphIndexes().value(0) != 0 ? run.rawFont().familyName() : QString();
}

class FontsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private slots:
    void initTestCase() {
        kit::loadFonts();
        QFile bare(folder.filePath("fonts.conf"));
        QVERIFY(bare.open(QIODevice::WriteOnly));
        // It lists no folder of fonts, and keeps the system's ways of smoothing them.
        bare.write("<fontconfig><include>/etc/fonts/conf.d</include><reset-dirs/><cachedir>" +
                   folder.path().toUtf8() + "</cachedir></fontconfig>");
    }

    void everyCharacterOfOursComesFromOurFonts() {
        const QString characters = ourCharacters();
        for (const QChar letter : QString("→✓◆θµ‹›"))
            QVERIFY(characters.contains(letter));
        for (const QString family :
             {"Fanlight Sans", "Fanlight Display", "Fanlight Serif", "Fanlight Mono"}) {
            QVERIFY(QFontDatabase::hasFamily(family));
            for (const QString& style : QFontDatabase::styles(family))
                for (const QChar letter : characters + "äßéñłőğșжїệ")
                    QVERIFY2(familyFor(letter, QFontDatabase::font(family, style, 12))
                                 .startsWith("Fanlight"),
                             qPrintable(family + ' ' + style + ' ' + letter));
        }
    }

    void otherScriptsComeFromTheSystem() {
        const QString family = familyFor(u'ש', kit::labelFont(1));
        QVERIFY2(!family.isEmpty() && !family.startsWith("Fanlight"), qPrintable(family));
    }

    void everyFaceThatAPageAsksForIsShipped() {
        const Driver driver({.size = {1024, 768}});
        for (const char* page :
             {"home", "2", "arena", "puzzles", "lab", "lessons", "practice", "about"}) {
            driver.navigation().setPage(page);
            driver.waitForFrame();
            for (QQuickItem* text :
                 driver.findAll([](QQuickItem* item) { return item->inherits("QQuickText"); })) {
                const auto font = text->property("font").value<QFont>();
                const QRawFont face = QRawFont::fromFont(font);
                QVERIFY2(face.familyName().startsWith("Fanlight") && face.weight() == font.weight(),
                         qPrintable(font.toString()));
            }
        }
    }

    void looksTheSameWithNoSystemFonts_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("window") << QStringList{"--page", "2", "--size", "800x700", "--screenshot"};
        QTest::newRow("export") << QStringList{"figure", "fresnel", "--size", "800x400", "--out"};
    }

    void looksTheSameWithNoSystemFonts() {
        QFETCH(QStringList, arguments);
        const QString bare = "FONTCONFIG_FILE=" + folder.filePath("fonts.conf");
        QProcess listing;
        listing.start("env", {bare, "fc-list"});
        QVERIFY(listing.waitForFinished() && listing.exitCode() == 0);
        QCOMPARE(listing.readAllStandardOutput(), "");
        const QString with = folder.filePath("with.png");
        const QString without = folder.filePath("without.png");
        QCOMPARE(run(arguments + QStringList{with}, {}).status, 0);
        QCOMPARE(run(arguments + QStringList{without}, {bare}).status, 0);
        const Difference difference = differenceBetween(QImage(with), QImage(without));
        QVERIFY2(!difference.isVisible(), qPrintable(difference.text()));
    }
};

const Listed<FontsTest, QApplication> listed("kit.fonts");

} // namespace fanlight::tests::fonts_test

#include "fonts_test.moc"
