#include "model/scene/measurement.h"
#include "optics/diffraction.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::fringes_test {

using namespace scene;
using optics::pi;

const QString twoSlits = ", {'type': 'slits', 'at': [0, 0], 'width': 20, 'count': 2, 'slitWidth': "
                         "0.05, 'spacing': 0.25}";

QString laser(const QString& more) {
    return "{'type': 'laser', 'at': [-100, 0], 'angle': 0 " + more + "}";
}

/// Its 600 bins run from y = −30 to 30 mm.
optics::Detection read(const QString& objects, double x = 2000) {
    Document document = benchOf(
        objects + QString(", {'type': 'detector', 'points': [[%1, -30], [%1, 30]], 'binSize': 0.1}")
                      .arg(x),
        "mm");
    document.limits = {};
    const Measurement measured(document);
    if (std::abs(measured.traced.ledger().total() - measured.traced.emitted()) > 1e-9)
        qFatal("The ledger does not close");
    return measured.readings.at(0).found;
}

/// Fraunhofer's irradiance for a power of 1 through both slits.
double young(double sine, double distance, double wavelength) {
    const double beta = pi * 0.05 * sine / wavelength;
    return 2 * 0.05 / (wavelength * distance) *
           std::pow(std::sin(beta) / beta * std::cos(5 * beta), 2);
}

class FringesTest : public QObject {
    Q_OBJECT

private slots:
    void youngsSlitsGiveTheirFringesWhateverTheSource() {
        // A thin ray is taken to light just the slits, of which a third is open.
        for (const auto& [source, through] :
             {std::pair(laser(", 'wavelength': 500"), 1 / 3.0),
              {laser(", 'wavelength': 500, 'waist': 0.5, 'rays': 7"), 0.1},
              {"{'type': 'beam', 'at': [-100, 0], 'angle': 0, 'width': 10, 'rays': 4, "
               "'wavelength': 500}",
               0.01}}) {
            const optics::Detection found = read(source + twoSlits);
            for (int bin = 0; bin < 600; ++bin)
                QNEAR(found.irradiance[bin] / through,
                      young((0.1 * bin - 29.95) / 2000, 2000, 5e-4), 1e-3);
            // The fringes are 4 mm apart, and the fifth is missing.
            QVERIFY(found.irradiance[460] > 100 * found.irradiance[500]);
            QNEAR(found.power,
                  0.1 * std::accumulate(found.irradiance.begin(), found.irradiance.end(), 0.0),
                  1e-9);
        }
    }

    void theRaysThemselvesCarryThePatternThroughALens() {
        const optics::Detection found = read(
            laser(", 'wavelength': 500") + twoSlits +
                ", {'type': 'ideal-lens', 'points': [[10, -50], [10, 50]], 'focalLength': 2000}",
            2010);
        for (int bin = 0; bin < 600; ++bin)
            QNEAR(3 * found.irradiance[bin], young((0.1 * bin - 29.95) / 2000, 2000, 5e-4), 8e-3);
    }

    void whatStandsBehindTheSlitsCastsAShadow() {
        const optics::Detection found =
            read(laser(", 'wavelength': 500") + twoSlits +
                 ", {'type': 'absorber', 'points': [[1000, 1], [1000, 50]]}");
        QVERIFY(found.irradiance[260] > 0.02);
        // This is 2.8 of Fresnel's units into the shadow, where an edge leaves about 1% of the
        // light.
        QBELOW(found.irradiance[340], 0.02 * found.irradiance[260]);
    }

    void whiteLightHasAPaleFringeWithColouredSides() {
        const optics::Detection found = read(laser("") + twoSlits);
        // Red spreads further than blue, so the middle is a little short of it.
        QNEAR(found.colours[300].r / found.colours[300].b, 450.0 / 600, 0.05);
        // Blue is dark at 1.8 mm, and red at 2.4 mm.
        QVERIFY(found.colours[317].r > 2 * found.colours[317].b);
        QVERIFY(found.colours[325].b > 2 * found.colours[325].r);
    }

    // Born and Wolf give these: a quarter at the shadow's edge, and peaks and dips beside it.
    void aStraightEdgeHasFresnelsFringes() {
        // At this distance Fresnel's variable is y over 2 mm.
        const optics::Detection found = read("{'type': 'beam', 'at': [-100, 0], 'angle': 0, "
                                             "'width': 40, 'rays': 20, 'wavelength': 500}, "
                                             "{'type': 'knife-edge', 'points': [[0, -40], [0, 0]]}",
                                             16000);
        QNEAR(20 * (found.irradiance[299] + found.irradiance[300]), 0.25, 2e-3);
        QNEAR(40 * found.irradiance[324], 1.370, 5e-3);
        QNEAR(40 * found.irradiance[337], 0.778, 5e-3);
        QNEAR(found.power, 0.5, 0.01);
    }

    void thinFilmsPassWhatTheirTransferMatricesSay() {
        const auto passed = [](double index, double waves, const QString& glass, double angle = 0) {
            const Vec2 at = directionAt(radians(angle)) * -1;
            return read(QString("{'type': 'laser', 'at': [%1, %2], 'angle': %3, 'wavelength': 500, "
                                "'polarisation': 's'}, "
                                "{'type': 'thin-film', 'points': [[0, -9], [0, 9]], 'n': %4, "
                                "'thickness': %5}")
                                .arg(at.x)
                                .arg(at.y)
                                .arg(angle)
                                .arg(index)
                                .arg(500 * waves) +
                            glass,
                        2)
                .power;
        };
        const QString glass = ", {'type': 'slab', 'at': [%1, 0], 'width': 200, 'height': 400, "
                              "'material': {'n': 1.5}, 'reflects': false}";
        QNEAR(passed(1.5, 0.25 / 1.5, {}), 0.852, 1e-3);
        QNEAR(passed(1.5, 0.5 / 1.5, {}), 1, 1e-3);
        QNEAR(passed(1.225, 0.25 / 1.225, glass.arg(100)), 1, 2e-3);
        QNEAR(passed(1.3, 0, glass.arg(100), 45), 0.908, 1e-3);
        QNEAR(passed(1, 0.1, glass.arg(0), 60), 0.769, 1e-3);
        QNEAR(passed(1, 0.25, glass.arg(0), 60), 0.254, 1e-3);
    }
};

const Listed<FringesTest> listed("scene.fringes");

} // namespace fanlight::tests::fringes_test

#include "fringes_test.moc"
