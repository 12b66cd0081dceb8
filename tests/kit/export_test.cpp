#include "app/classroom/view/worksheet.h"
#include "app/kit/export/formats.h"
#include "app/kit/painting/colours.h"
#include "model/figure/catalogue.h"
#include "model/import/any_scene.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QClipboard>
#include <QXmlStreamReader>

namespace fanlight::tests::export_test {

using namespace kit;
using model::Role;

struct Svg {
    bool wellFormed = false;
    QString text;
    QStringList elements;
};

Svg readSvg(const QByteArray& bytes) {
    Svg svg;
    QXmlStreamReader reader(bytes);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement)
            svg.elements.append(reader.name().toString());
        svg.text += reader.text();
    }
    svg.wellFormed = !reader.hasError();
    return svg;
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void wavesWithNoDetectorStillHaveNumbers() {
        const scene::Document plane =
            scene::parseScene(R"({"format": "fanlight-scene", "version": 2,
            "unit": "um", "waves": {"on": true}, "view": {"min": [0, -2], "max": [4, 2]}, "objects": [
            {"type": "beam", "at": [0.2, 0], "angle": 0, "width": 3, "wavelength": 500}]})",
                              {})
                .document;
        const QList<QByteArray> lines = kit::exported({{plane}}, "csv", {}).split('\n');
        QVERIFY(lines.size() > 1000);
        // Along the middle of the beam, the phase goes round once in each wavelength.
        std::vector<optics::Vec2> phases;
        for (const QByteArray& line : lines)
            if (const QList<QByteArray> cells = line.trimmed().split(',');
                cells.size() == 4 && cells[0].toDouble() > 1 && cells[1].toDouble() > 0 &&
                cells[1].toDouble() < 0.05 &&
                (phases.empty() || cells[0].toDouble() > phases.back().x))
                phases.push_back({cells[0].toDouble(), cells[3].toDouble()});
        double turned = 0;
        for (std::size_t i = 1; i < phases.size(); ++i)
            turned += std::remainder(phases[i].y - phases[i - 1].y, 360);
        QNEAR(360 * (phases.at(phases.size() - 1).x - phases[0].x) / turned, 0.5, 0.02);
    }

    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void everyFigureInEveryFormat() {
        for (const model::Figure& figure : model::figures()) {
            const Still still{{model::FigureSetting{&figure, model::Values(figure.parameters)}}};
            const QImage image = QImage::fromData(exported(still, "png", {708, 396}));
            QCOMPARE(image.size(), QSize(708, 396));
            QVERIFY2(colourfulPixels(image) > 20, qPrintable(figure.id));

            const Svg svg = readSvg(exported(still, "svg", {590, 330}));
            QVERIFY2(svg.wellFormed && svg.text.contains(figure.title), qPrintable(figure.id));
            QVERIFY2(!still.needsGraphics() || svg.elements.contains("image"),
                     qPrintable(figure.id));
            QVERIFY2(textOfPdf(exported(still, "pdf", {590, 330}))
                         .remove(' ')
                         .contains(QString(figure.title).remove(' ')),
                     qPrintable(figure.id));

            const QString csv = exported(still, "csv", {});
            for (const model::Readout& readout : still.output().readouts)
                QVERIFY2(csv.contains(readout.shown), qPrintable(figure.id));
        }
    }

    void csvHoldsThePlottedLawInAnyLocale() {
        QLocale::setDefault(QLocale::German);
        const model::Figure& snell = *model::findFigure(u"snell");
        const QString csv =
            exported({{model::FigureSetting{&snell, model::Values(snell.parameters)}}}, "csv", {});
        QLocale::setDefault(QLocale::c());
        QNEAR(csv.section("\r\n30,", 1).section('\r', 0, 0).toDouble(),
              optics::degrees(std::asin(0.5 / 1.5)), 1e-7);
    }

    void peoplesTextStaysText() {
        const QString markup = "<img src=x.png> & <b>bold</b>";
        scene::Document scene{.title = markup,
                              .note = "=1+1",
                              .parts = {scene::Label{.text = "</text><script/>\x01"}}};
        const classroom::Slide slide{scene, "=1+1 " + markup, "@SUM(A1) " + markup};

        const Svg svg = readSvg(exported({{scene}, Theme::Light}, "svg", usualStillSize));
        QVERIFY(svg.wellFormed && svg.text.contains(markup) &&
                svg.text.contains("</text><script/>"));
        QVERIFY(!svg.elements.contains("img") && !svg.elements.contains("script"));

        const QString csv = exported({{scene}}, "csv", {});
        QVERIFY(csv.contains("\"'=1+1\"") && !csv.contains("\"="));

        const QString worksheet = textOfPdf(classroom::worksheetOf({markup, {slide}}));
        QVERIFY2(worksheet.contains(slide.note) && !worksheet.contains("@SUM"),
                 qPrintable(worksheet));
        QVERIFY(textOfPdf(classroom::answerKeyOf({markup, {slide}})).contains(slide.answer));
    }

    void peoplesTextIsShapedAndKeepsItsTabs() {
        const auto drawn = [](const QString& text, const char* format = "png") {
            scene::Document scene{.title = text, .parts = {scene::Label{.text = text}}};
            scene.view = optics::Box{}.grown(2);
            return exported({{scene}, Theme::Light}, format, usualStillSize);
        };
        // Unicode also has the first, middle and last forms of a letter as letters of their own.
        QVERIFY(drawn("\u0628\u0628\u0628") == drawn("\uFE91\uFE92\uFE90"));
        QVERIFY(drawn("Jose\u0301") == drawn("Jos\u00E9"));
        QVERIFY(drawn("a\tb") == drawn("a    b") && drawn("a\tb") != drawn("ab"));

        const QByteArray svg = drawn("\u0628\u0628 (1)", "svg");
        QVERIFY(readSvg(svg).wellFormed && readSvg(svg).text.contains("\u0628\u0628"));
        QVERIFY(svg.contains("sans-serif") && !svg.contains("font-family=\"Fanlight"));
    }

    void buttonsSaveAndCopy() {
        const QTemporaryDir folder;
        const Driver driver({.page = "lab", .size = {1280, 800}});
        driver.click("export");
        driver.fill("field/width", "1500 px");
        driver.click("export/png");
        driver.answerFileDialog(folder.filePath("bench"));
        QCOMPARE(QImage(folder.filePath("bench.png")).width(), 1500);

        driver.turnTo(2);
        QVERIFY(driver.stage("snell"));
        driver.click("export");
        driver.click("export/copy");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1500);
    }

    void everyThemeKeepsTextAndRaysLegible() {
        for (const Theme theme : {Theme::Dark, Theme::Light, Theme::HighContrast}) {
            const UsingTheme chosen(theme);
            const Palette& palette = paletteOf(theme);
            const QColor paper = colourOf(Role::Paper);
            for (const QColor& ground :
                 {QColor(palette.page), QColor(palette.card), QColor(palette.raised), paper}) {
                QBELOW(4.5, contrastBetween(palette.prose, ground));
                for (int role = 0; role < int(Role::Wall); ++role)
                    QVERIFY2(contrastBetween(colourOf(Role(role)), ground) >= 4.5,
                             qPrintable(QString("theme %1, role %2").arg(int(theme)).arg(role)));
            }
            QBELOW(4.5, contrastBetween(palette.accentText, colourOf(Role::Accent)));
            QBELOW(3, contrastBetween(legibleColourOf(optics::white), paper));
            for (int wavelength = 380; wavelength <= 750; ++wavelength)
                QBELOW(3, contrastBetween(legibleColourOf(model::hueOf(wavelength)), paper));
        }
        // WCAG's own examples.
        QNEAR(contrastBetween(Qt::black, Qt::white), 21, 1e-6);
        QNEAR(contrastBetween(QColor(0x767676), Qt::white), 4.54, 0.005);
    }
};

const Listed<ExportTest, QApplication> listed("kit.export");

} // namespace fanlight::tests::export_test

#include "export_test.moc"
