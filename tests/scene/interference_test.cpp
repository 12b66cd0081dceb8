#include "model/scene/drawing.h"
#include "model/scene/probe.h"
#include "optics/drawing/strokes.h"
#include "optics/random.h"
#include "tests/support/phase_bench.h"
#include "tests/support/suite.h"

namespace fanlight::tests::interference_test {

using namespace scene;
using optics::pi;

QString source(const char* type, const QString& more) {
    return QString("{'type': '%1', 'at': [-50, 0], 'angle': 0%2}")
        .arg(type, more.isEmpty() ? more : ", " + more);
}

const QString orange = "'wavelength': 600";

/// Its detector runs from x = −4 to 4.
QString michelson(const QString& light, double shift, const QString& mirror = {}) {
    return light + part("splitter", {-10, -10}, {10, 10}) +
           upright("mirror", 50 + shift, 10, mirror) + part("mirror", {-10, 50}, {10, 50}) +
           part("detector", {-4, -50}, {4, -50}, "'binSize': 0.02");
}

QString machZehnder(const QString& light, double screw, const QString& more = {}) {
    return light + part("splitter", {-5, -5}, {5, 5}) +
           part("mirror", {55, -5}, {65, 5}, key("screw", screw)) +
           part("mirror", {-5, 35}, {5, 45}) + part("splitter", {55, 35}, {65, 45}) +
           part("detector", {100, 35}, {100, 45}) + part("detector", {55, 80}, {65, 80}) + more;
}

/// Airy's share of the light that two like faces pass.
double airy(double reflectance, double roundTripPhase) {
    return 1 /
           (1 + 4 * reflectance / square(1 - reflectance) * square(std::sin(roundTripPhase / 2)));
}

QString slab(double x, double thickness) {
    return QString::asprintf(", {'type': 'slab', 'at': [%.12g, 0], 'width': %.12g, 'height': 200, "
                             "'material': {'n': 1.5}}",
                             x, thickness);
}

/// Light falls on glass that lies under y = 0, and the detector reads what comes back.
QString seenFromAbove(const QString& upper) {
    return "{'type': 'beam', 'at': [0, 20], 'angle': -90, 'width': 8, 'rays': 5, 'wavelength': "
           "500}, "
           "{'type': 'glass', 'points': [[-9, 0], [9, 0], [9, -5], [-9, -5]], 'material': {'n': "
           "1.5}}, " +
           upper + part("detector", {0, 8}, {4, 8}, "'binSize': 0.01, 'counts': 'forward'");
}

/// What the two faces of a gap of air add to the reflections of the thick plates' outer faces.
double reflectedByGap(double gap) {
    const double own = 1 - airy(0.04, 4 * pi * gap / 5e-4);
    const double below = own + square(1 - own) * 0.04 / (1 - 0.04 * own);
    return 0.04 + square(0.96) * below / (1 - 0.04 * below);
}

class InterferenceTest : public QObject {
    Q_OBJECT

private slots:
    void aMichelsonGoesRoundOnceInHalfAWavelength() {
        for (const QString& light :
             {source("laser", orange), source("laser", orange + ", 'waist': 1, 'rays': 7"),
              source("beam", orange + ", 'width': 3, 'rays': 2"),
              source("cone", orange + ", 'spread': 1")}) {
            for (const double shift : {0.0, 40.0, 75.0, 150.0, 300.0, -520.0}) {
                const double expected = square(std::cos(2 * pi * shift / 600));
                QNEAR(firstReading(michelson(light, 1e-6 * shift)).power, expected, 1e-3);
                QNEAR(firstReading(michelson(light, 0, key("screw", shift))).power, expected, 1e-3);
            }
        }
    }

    void aTiltedMirrorGivesStraightFringes() {
        const optics::Detection found = firstReading(
            michelson(source("beam", orange + ", 'width': 6, 'rays': 3"), 0, "'tilt': 0.25"));
        // They are λ/2α = 1.2 mm apart, and lean by α over the 100 mm from the mirror.
        for (int bin = 60; bin < 340; ++bin)
            QNEAR(6 * found.irradiance[bin],
                  square(std::cos(pi * (0.02 * bin - 3.99 + 0.025) / 1.2)), 0.02);
    }

    void fringesFinerThanABinAverageOut() {
        for (const double tilt : {15.0, 30.0, 44.9}) {
            const optics::Detection found = firstReading(
                source("beam", orange + ", 'width': 18") + part("splitter", {-10, -10}, {10, 10}) +
                upright("mirror", 12, 10, key("tilt", tilt)) + part("mirror", {-10, 12}, {10, 12}) +
                part("detector", {-3, -12}, {3, -12}, "'binSize': 0.5"));
            for (const double irradiance : found.irradiance)
                QNEAR(18 * irradiance, 0.5, 0.01);
        }
    }

    void fringesFadeOverTheCoherenceLength() {
        const auto depthAt = [](const QString& light, double shift) {
            const optics::Detection found = firstReading(
                michelson(source("beam", "'width': 6, " + light), shift, "'tilt': 0.25"));
            return visibilityOf(std::span(found.irradiance).subspan(150, 100));
        };
        QNEAR(depthAt(orange, 0.5), std::exp(-1), 0.01);
        QBELOW(depthAt(orange, 2), 0.001);
        QNEAR(depthAt(orange + ", 'coherence': 4", 2), std::exp(-1), 0.01);
        QBELOW(depthAt(orange + ", 'coherence': 0", 0), 0.001);
        // The D lines are 0.6 nm apart, and one is twice as strong as the other.
        const QString sodium = "'spectrum': 'sodium'";
        QNEAR(depthAt(sodium, 0.145), 1 / 3.0, 0.02);
        QNEAR(depthAt(sodium, 0.29), 1, 0.02);
        QNEAR(depthAt(sodium, 0.435), 1 / 3.0, 0.02);
    }

    void whiteLightHasAFewColouredFringes() {
        const optics::Detection found =
            firstReading(michelson(source("beam", "'width': 7"), 0, "'tilt': 1"));
        // The mean of cos(2πΔ/λ) over the band.
        for (int bin = 40; bin < 360; ++bin) {
            double sum = 0;
            for (int step = 0; step < 3080; ++step) {
                const double wavelength = 398.05 + step / 10.0;
                sum += optics::sinc(pi * 40 / wavelength) *
                       std::cos(2 * pi * 2e3 * (0.02 * bin - 3.99 + 0.1) / wavelength);
            }
            QNEAR(7 * found.irradiance[bin], (1 + sum / 3080) / 2, 0.015);
        }
        QNEAR(found.colours[195].r / found.colours[195].b, 1, 0.03);
        QVERIFY(found.colours[200].r > 3 * found.colours[200].b);
        QVERIFY(found.colours[203].b > 3 * found.colours[203].r);
    }

    void aMachZehnderHasADarkPort() {
        for (const double screw : {0.0, 100.0, 212.132}) {
            // At 45° a mirror adds √2 times its shift to the path.
            const double bright = square(std::cos(pi * std::sqrt(2) * screw / 600));
            const Measurement measured = measure(
                machZehnder(source("laser", orange), screw, part("absorber", {55, 90}, {65, 90})));
            QNEAR(measured.readings[0].found.power, bright, 1e-3);
            QNEAR(measured.readings[1].found.power, 1 - bright, 1e-3);
            QNEAR(measured.traced.ledger().absorbers, 1 - bright, 1e-3);
            QNEAR(measured.traced.ledger().escaped, bright, 1e-3);
        }
    }

    void theDarkPortIsDrawnDark() {
        for (const QString& light :
             {source("laser", orange), source("laser", {}), source("beam", "'width': 2")}) {
            const optics::Picture picture =
                makePicture(benchOf(machZehnder(light, 0), "mm"), Box{}.grown(120), 0.2);
            const optics::Geometry geometry(picture.scene);
            optics::Interference waves(geometry, picture.scene, optics::drawingEffort);
            optics::Trace traced;
            QVERIFY(
                picture.scene.lasers.empty()
                    ? waves.traceIfChanged(picture.scene.lamps[0], picture.scene.limits, traced)
                    : waves.traceIfChanged(picture.scene.lasers[0], picture.scene.limits, traced));
            Vec2 ports;
            for (const optics::Segment ray : traced)
                if (ray.ending == optics::Ending::Escaped)
                    ports = ports + ray.direction * ray.power;
            QNEAR(ports.x, 1, 1e-3);
            QNEAR(ports.y, 0, 1e-3);
        }
    }

    void markingThePathRemovesTheFringesAndAPolariserErasesTheMark() {
        const QString light = source("laser", orange + ", 'polarisation': 's'");
        const QString plate =
            part("wave-plate", {30, 35}, {30, 45}, "'axis': 45, 'waves': 0.5, " + orange);
        std::vector<double> erased;
        for (int step = 0; step < 8; ++step) {
            const double screw = step * 600 / std::sqrt(2) / 8;
            const Measurement marked = measure(machZehnder(light, screw, plate));
            QNEAR(marked.readings[0].found.power, 0.5, 1e-6);
            QNEAR(marked.readings[1].found.power, 0.5, 1e-6);
            // The two beams make one that is wholly polarised.
            QNEAR(probe(marked, {80, 40}, 1).value().polarisation.value().degree(), 1, 1e-3);
            const Measurement after = measure(machZehnder(
                light, screw, plate + part("polariser", {80, 35}, {80, 45}, "'axis': 45")));
            erased.push_back(after.readings[0].found.power);
            QNEAR(after.traced.ledger().absorbers, 0.5 - erased.back(), 1e-3);
        }
        QNEAR(visibilityOf(erased), 1, 1e-3);
        QNEAR(std::ranges::max(erased), 0.5, 1e-3);
    }

    void aFabryPerotFollowsAirysFunction() {
        for (const double reflectance : {0.5, 0.9, 0.98}) {
            const double finesse = pi * std::sqrt(reflectance) / (1 - reflectance);
            const QString face = key("transmittance", 1 - reflectance);
            for (const QString& light : {source("laser", orange + ", 'coherence': 1e5"),
                                         source("beam", orange + ", 'coherence': 1e5")}) {
                for (const double turns : {0.0, 0.5 / finesse, 0.5}) {
                    const Measurement measured =
                        measure(light + upright("splitter", 0, 5, face) +
                                upright("splitter", 3 + 3e-4 * turns, 5, face) +
                                upright("detector", 20, 5) + upright("absorber", 30, 5));
                    const double expected = airy(reflectance, 2 * pi * turns);
                    QNEAR(measured.readings[0].found.power / expected, 1, 0.01);
                    QNEAR(measured.traced.ledger().absorbers, expected, 0.01);
                }
            }
        }
    }

    void anAirWedgeIsDarkAtContact() {
        const optics::Detection found = firstReading(
            seenFromAbove("{'type': 'glass', 'points': [[0, 0], [9, 0.0018], [9, 5], [-9, 5], "
                          "[-9, 0]], 'material': {'n': 1.5}, 'id': 'a'}"));
        for (int bin = 20; bin < 380; ++bin)
            QNEAR(8 * found.irradiance[bin], reflectedByGap(2e-4 * (0.01 * bin + 0.005)), 0.012);
    }

    void newtonsRingsGrowAsTheRootOfTheirNumber() {
        const optics::Detection found = firstReading(
            seenFromAbove("{'type': 'lens', 'at': [0, 2], 'angle': 90, 'diameter': 16, "
                          "'thickness': 4, 'frontRadius': 2000, 'material': {'n': 1.5}}"));
        for (int ring = 1; ring <= 9; ++ring) {
            const auto near = found.irradiance.begin() + static_cast<int>(100 * std::sqrt(ring));
            const auto darkest = std::min_element(near - 6, near + 7);
            QNEAR((0.01 * static_cast<double>(darkest - found.irradiance.begin()) + 0.005) /
                      std::sqrt(ring),
                  1, 0.01);
            QNEAR(8 * *darkest, reflectedByGap(0), 0.006);
        }
        QNEAR(8 * found.irradiance[0], reflectedByGap(0), 0.003);
        QNEAR(8 * found.irradiance[70], reflectedByGap(1.25e-4), 0.004);
    }

    void lloydsMirrorIsDarkAtTheMirror() {
        for (const auto& [light, perRadian] :
             {std::pair("'cone', 'angle': 0, 'spread': 4", 45 / pi),
              {"'point', 'rays': 8", 0.5 / pi}}) {
            const optics::Detection found = firstReading(
                QString("{'type': %1, 'at': [0, 0.25], 'wavelength': 500}").arg(light) +
                part("mirror", {40, 0}, {1000, 0}) +
                part("detector", {1000, 0}, {1000, 4}, "'binSize': 0.02"));
            // They are λD/d = 1 mm apart.
            for (int bin = 0; bin < 200; ++bin)
                QNEAR(1000 * found.irradiance[bin] / perRadian / 4,
                      square(std::sin(pi * (0.02 * bin + 0.01))), 0.01);
        }
    }

    void aBiprismMakesTwoSources() {
        // Each half turns the light by (n − 1)α = 2.5 mrad, so the sources seem 0.5 mm apart.
        const optics::Detection found = firstReading(
            "{'type': 'cone', 'at': [-100, 0], 'angle': 0, 'spread': 4, 'wavelength': 500}, "
            "{'type': 'glass', 'points': "
            "[[0, -10], [0.05, 0], [0, 10]], 'material': {'n': 1.5}, 'reflects': false}" +
            upright("detector", 900, 2, "'binSize': 0.02"));
        for (int bin = 0; bin < 200; ++bin)
            QNEAR(1000 * found.irradiance[bin] * pi / 45 / 4,
                  square(std::cos(pi * (0.02 * bin - 1.99))), 0.02);
    }

    void aThinSlabIsAThinFilmAndAThickOneIsNot() {
        optics::Random random(30);
        for (int trial = 0; trial < 12; ++trial) {
            const double thickness = random.between(0.05, 2);
            const double angle = random.between(0, 1.1);
            const bool isP = trial % 2 == 0;
            const QString light =
                QString::asprintf("{'type': 'laser', 'at': [-5, 0], 'angle': %.12g, 'wavelength': "
                                  "550, 'polarisation': '%s'}",
                                  optics::degrees(angle), isP ? "p" : "s");
            QNEAR(firstReading(light + slab(0, thickness) + upright("detector", 5, 99), "um").power,
                  1 - responseOf(optics::ThinLayer{1.5, 1000 * thickness}, 550, 1, 1,
                                 std::sin(angle), isP)
                          .reflectance(),
                  0.005);
        }
        for (const double thickness : {1.5, 1.5001, 10.0})
            QNEAR(firstReading(source("laser", orange) + slab(0, thickness) +
                               upright("detector", 20, 9))
                      .power,
                  3 / 3.25, 1e-6);
    }

    void twoSourcesAndScenesWithNoUnitDoNotInterfere() {
        const QString second =
            ", {'type': 'laser', 'at': [0, -30], 'angle': 90, 'wavelength': 600}";
        QNEAR(firstReading(source("laser", orange) + second + part("splitter", {-5, -5}, {5, 5}) +
                           upright("detector", 9, 5))
                  .power,
              1, 1e-9);
        Document document = benchOf(michelson(source("laser", orange), 0), "mm");
        document.unit.reset();
        QNEAR(Measurement(document).readings[0].found.power, 0.5, 1e-12);
    }

    // The detectors are read apart from the ledger, so nothing forces their sum.
    void everyPortTogetherGetsAllTheLight() {
        optics::Random random(31);
        for (int trial = 0; trial < sweepOf(16); ++trial) {
            const QString light =
                source(trial % 2 == 0 ? "beam" : "laser",
                       key("wavelength", random.between(400, 700)) + ", 'coherence': 30");
            const QString extras =
                part("wave-plate", {20, 35}, {20, 45}, key("axis", random.between(0, 180))) +
                part("thin-film", {27, 35}, {27, 45}, key("thickness", random.between(0, 500))) +
                QString(", {'type': 'slab', 'at': [30, 0], 'width': %1, 'height': 8, 'material': "
                        "'N-BK7'}")
                    .arg(random.between(0.001, 2)) +
                part("detector", {-60, -5}, {-60, 5}) + part("detector", {-5, -20}, {5, -20});
            double total = 0;
            for (const Measurement::Reading& reading :
                 measure(machZehnder(light, random.between(0, 400), extras)).readings)
                total += reading.found.power;
            QNEAR(total, 1, 0.01);
        }
    }

    void workIsBoundedBetweenPerfectMirrors() {
        for (const QString& between :
             {QString(), upright("splitter", 7, 9), slab(0, 0.001) + slab(4, 0.002),
              QString(", {'type': 'slits', 'at': [0, 0], 'width': 18, 'count': 3, 'slitWidth': "
                      "0.5, 'spacing': 0.6}")}) {
            const Measurement measured =
                measure(source("beam", orange + ", 'width': 2, 'coherence': 1e6") +
                        upright("mirror", -60, 9) + upright("mirror", 20, 9) +
                        upright("detector", 10, 9) + between);
            QVERIFY(measured.traced.size() <= measured.scene.limits.maxSegments);
            QVERIFY(std::isfinite(measured.readings[0].found.power));
        }
    }
};

const Listed<InterferenceTest> listed("scene.interference");

} // namespace fanlight::tests::interference_test

#include "interference_test.moc"
