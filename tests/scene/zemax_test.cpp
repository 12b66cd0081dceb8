#include "model/scene/scene_file.h"
#include "model/scene/solid/lens_report.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace fanlight::tests::zemax_test {

using namespace scene;

QByteArray doublet() {
    return files::readFile(inTests("samples/lenses/doublet.zmx"));
}

LensReport reportOn(const QByteArray& bytes) {
    return measureLenses(parseScene(bytes, "a.zmx").document);
}

/// The focal length by the paraxial recurrence, from each face's curvature, index and thickness.
double paraxialFocalLength(std::initializer_list<std::array<double, 3>> faces) {
    double height = 1;
    double slope = 0;
    double before = 1;
    for (const auto& [curvature, index, thickness] : faces) {
        slope -= height * curvature * (index - before);
        height += slope / index * thickness;
        before = index;
    }
    return -1 / slope;
}

/// A flat front, and a back with this text. Its glass has an index of 1.5, and f is 100 mm.
QByteArray planoConvex(const QByteArray& back) {
    return "VERS 1\nUNIT MM\nENPD 30\nSURF 0\n DISZ INFINITY\n"
           "SURF 1\n STOP\n DISZ 6\n GLAS ___BLANK 1 0 1.5 0\n DIAM 16\n"
           "SURF 2\n" +
           back + "\n DISZ 100\n DIAM 16\nSURF 3\n";
}

class ZemaxTest : public QObject {
    Q_OBJECT

private slots:
    void aLensHasItsParaxialFocalLengthAndItsStatedPupil() {
        // Schott gives 1.5168 for N-BK7 at the d line.
        const double f =
            paraxialFocalLength({{0.0162, 1.5168, 4.5}, {-0.0225, 1.6727, 2.5}, {-0.0078, 1, 0}});
        const LensReport report = reportOn(doublet());
        QNEAR(report.focalLength / f, 1, 2e-5);
        QNEAR(report.fNumber / (f / 20), 1, 1e-3);
        QCOMPARE(report.fields.size(), 2U);
        QCOMPARE(report.fields[1].degrees, 3.0);
        QNEAR(reportOn(doublet().replace("ENPD 20", "FNUM 8 0")).fNumber, 8, 0.01);
    }

    void aModelGlassHasItsAbbeNumber() {
        const LensFace face =
            parseScene(doublet(), "a").document.parts[0].as<CompoundLens>()->faces[1];
        QNEAR(face.indexAt(587.5618), 1.6727, 1e-6);
        QNEAR(0.6727 / (face.indexAt(486.1327) - face.indexAt(656.2725)), 32.2, 0.01);
    }

    void schottsGlassesHaveTheirPublishedIndices() {
        for (const auto& [name, index] : {std::pair("N-LAK9", 1.69100),
                                          {"SF5", 1.67270},
                                          {"N-SK16", 1.62041},
                                          {"N-FK51A", 1.48656},
                                          {"N-SF57", 1.84666}})
            QNEAR(optics::findMaterial(name)->material.indexAt(587.5618), index, 2e-5);
    }

    void theRightConicHasNoSphericalAberrationAndNorHasItsSeries() {
        const auto spot = [](const QByteArray& back) {
            return reportOn(planoConvex(back)).fields[0].spots[0].rms();
        };
        QVERIFY(spot(" CURV -0.02") > 0.3);
        // Descartes's hyperboloid has k = −n². Its sag is cr²/2 + (1 + k)c³r⁴/8 + (1 + k)²c⁵r⁶/16
        // and so on.
        QBELOW(spot(" CURV -0.02\n CONI -2.25"), 1e-3);
        const QByteArray series = " TYPE EVENASPH\n CURV 0\n PARM 1 -0.01\n PARM 2 1.25E-6\n PARM "
                                  "3 -3.125E-10\n PARM 4 9.77E-14";
        QBELOW(spot(series), 1e-3);
        QNEAR(reportOn(planoConvex(series)).focalLength, 100, 0.01);
    }

    void aFileAsPeopleSaveItGivesTheSameLens() {
        const Document clean = parseScene(doublet(), "a").document;
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {QByteArray(wide(QString::fromUtf8(doublet().replace("\n", "\r\n")))),
              "\xEF\xBB\xBF" + doublet(), doublet().replace(".", ","),
              doublet().replace("\n", "\n\n").replace("  ", "\t"),
              doublet().replace("N-BK7", "n-bk7").replace("CURV", "curv")})
            QVERIFY(parseScene(bytes, "a").document == clean);
        QVERIFY(parseScene(writeScene(clean), "b").document == clean);
    }

    void inchesBecomeMillimetres() {
        const LoadedScene loaded = parseScene(doublet().replace("UNIT MM", "UNIT IN"), "a");
        QCOMPARE(loaded.unitsPerOwn, 25.4);
        QNEAR(measureLenses(loaded.document).focalLength / reportOn(doublet()).focalLength, 25.4,
              1e-3);
    }

    void anythingElseIsRefusedByName() {
        const std::vector<std::array<const char*, 3>> changes{
            {"TYPE EVENASPH", "TYPE TOROIDAL", "surface 3: its type is TOROIDAL"},
            {"TYPE EVENASPH", "TYPE COORDBRK", "COORDBRK"},
            {"N-BK7", "MIRROR", "surface 1: it is a MIRROR"},
            {"N-BK7", "LAFN21", "LAFN21"},
            {"MODE SEQ", "MODE NSC", "NSC"},
            {"CONI -0.5", "SQAP 1 1", "SQAP"},
            {"CONI -0.5", "SCBD 1 0 0 0 0 5 0 0", "tilted"},
            {"UNIT MM", "UNIT FT", "FT"},
            {"ENPD 20", "OBNA 0.1", "OBNA"},
            {"CURV 0.0162", "CURV fast", "“FAST” where a number"},
            {"CURV 0.0162", "CURV nan", "where a number"}};
        for (const auto& [from, to, cause] : changes) {
            const QString refusal = refusalOf(
                [bytes = doublet().replace(from, to)] { return parseScene(bytes, "a.zmx"); });
            QVERIFY2(refusal.startsWith("a.zmx: ") && refusal.contains(cause),
                     qPrintable(to + (": " + refusal)));
        }
    }

    void itHasLimits() {
        QVERIFY(refusalOf([] {
                    return parseScene(doublet() + QByteArray("SURF 5\n").repeated(80), "a");
                }).contains("more than 80 surfaces"));
        QVERIFY(refusalOf([] {
                    return parseScene(doublet() + QByteArray("NOTE\n").repeated(100'000), "a");
                }).contains("lines"));
    }
};

const Listed<ZemaxTest> listed("scene.zemax");

} // namespace fanlight::tests::zemax_test

#include "zemax_test.moc"
