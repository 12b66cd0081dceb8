#include "model/scene/drawing.h"
#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::curves_test {

using namespace optics;

Trace traced(const QString& objects) {
    return scene::Measurement(benchOf(objects)).traced;
}

/// The segments at one depth that are brighter than `least`.
std::vector<Segment> atDepth(const Trace& all, int depth, double least = 0) {
    std::vector<Segment> rays;
    for (const Segment ray : all)
        if (ray.depth == depth && ray.power > least)
            rays.push_back(ray);
    return rays;
}

double missOf(const Segment& ray, Vec2 point) {
    return std::abs(cross(ray.direction, point - ray.from));
}

const QString rayAlongX = "{'type': 'laser', 'at': [-5, 0.25], 'angle': 0, 'wavelength': 500},";

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void anEllipseSendsEveryRayFromOneFocusThroughTheOther() {
        // Each has semi-axes of 5 and 3, so its foci are 4 from its centre.
        for (const char* curve :
             {"'at': [4, 0], 'curve': 'conic', 'eccentricity': 0.8, 'scale': 1.8",
              "'at': [0, 0], 'curve': 'parametric', 'pieces': [{'x': '5 cos(t)', 'y': '3 sin(t)', "
              "'from': 0, 'to': '2 pi'}]",
              "'at': [0, 0], 'curve': 'graph', 'f': '3 sqrt(1 - x^2 / 25)', 'from': -5, 'to': 5"}) {
            scene::Document document =
                benchOf(QString("{'type': 'curved-mirror', %1}, {'type': 'cone', 'at': [4, 0], "
                                "'angle': 90, 'spread': 179, 'rays': 500, 'wavelength': 500}")
                            .arg(curve));
            document.limits.maxDepth = 1;
            const std::vector<Segment> rays = atDepth(scene::Measurement(document).traced, 1);
            QCOMPARE(rays.size(), 500U);
            for (const Segment& ray : rays) {
                QBELOW(missOf(ray, {-4, 0}), 5e-6);
                QNEAR(ray.travelled + distance(ray.from, {-4, 0}), 10, 5e-6);
            }
        }
    }

    void aBezierParabolaFocuses() {
        // These points give y = x² exactly, whose focus is at a quarter.
        const auto rays =
            atDepth(traced("{'type': 'curved-mirror', 'at': [0, 0], 'curve': 'bezier', 'points': "
                           "[[-1, 1], ['-1/3', '-1/3'], ['1/3', '-1/3'], [1, 1]]},"
                           "{'type': 'beam', 'at': [0, 3], 'angle': -90, 'width': 2, 'rays': 100, "
                           "'wavelength': 500}"),
                    1);
        QCOMPARE(rays.size(), 100U);
        for (const Segment& ray : rays)
            QBELOW(missOf(ray, {0, 0.25}), 1e-6);
    }

    void aHyperbolicLensHasNoSphericalAberration() {
        const QString lens = "{'type': 'aspheric-lens', 'at': [0, 0], 'diameter': 4, 'thickness': "
                             "1.2, 'backRadius': 2, 'backConic': -2.25, 'material': {'n': 1.5}},";
        const auto rays = atDepth(traced(lens + "{'type': 'beam', 'at': [-3, 0], 'angle': 0, "
                                                "'width': 4, 'rays': 50, 'wavelength': 500}"),
                                  2, 0.005);
        QCOMPARE(rays.size(), 50U);
        for (const Segment& ray : rays)
            QBELOW(missOf(ray, {0.6 + 2 / 0.5, 0}), 2e-6);
        // The principal planes are at the back vertex, and 1.2 / 1.5 behind the flat face.
        const scene::Imaging imaging(
            benchOf(lens +
                    "{'type': 'object', 'points': [[-7.8, 0], [-7.8, 0.1]], 'wavelength': 500}"),
            0.15);
        QNEAR(imaging.mainImage()->line.from.x, 8.6, 1e-4);
        QNEAR(imaging.mainImage()->magnification, -1, 1e-5);
    }

    void cornersJumpsAndGapsAreKept() {
        const auto shapeOf = [](const char* f) {
            return std::get<Outline>(
                benchOf(
                    QString("{'type': 'curved-mirror', 'at': [0, 0], 'curve': 'graph', 'f': '%1'}")
                        .arg(f))
                    .parts[0]
                    .shape());
        };
        const Outline vee = shapeOf("abs(x - 0.3)");
        QCOMPARE(vee.sides.size(), 2U);
        QBELOW(distance(vee.sides[0].to, {0.3, 0}), 1e-6);
        QCOMPARE(shapeOf("floor(2.5 x)").sides.size(), 11U);
        const auto passed = [](double x) {
            return traced(
                       QString("{'type': 'curved-mirror', 'at': [0, 0], 'curve': 'graph', 'f': "
                               "'sqrt(x^2 - 0.25)', 'reflectance': 0},"
                               "{'type': 'laser', 'at': [%1, 3], 'angle': -90, 'wavelength': 500}")
                           .arg(x))
                .ledger()
                .escaped;
        };
        QCOMPARE(passed(0.499), 1);
        QCOMPARE(passed(0.501), 0);
        for (const auto& each : {std::pair("sin(1 / x) + sin(9999 x)", "too intricate"),
                                 {"sqrt(-1 - x^2)", "no values"}})
            QVERIFY2(refusalOf([&] { return shapeOf(each.first); }).contains(each.second),
                     each.first);
    }

    void noLightLeaksOutOfAClosedCurve() {
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            const QString radius = QString("(1 + %1 cos(%2 t + %3))")
                                       .arg(random.between(0, 0.6))
                                       .arg(random.whole(1, 7))
                                       .arg(random.between(0, 6));
            const Ledger ledger =
                traced(QString("{'type': 'curved-mirror', 'at': [0, 0], 'curve': 'parametric', "
                               "'pieces': [{'x': '%1 cos(t)', 'y': '%1 sin(t)', 'to': '2 pi'}]},"
                               "{'type': 'point', 'at': [0.1, 0.2], 'rays': 40, 'wavelength': 500}")
                           .arg(radius))
                    .ledger();
            QCOMPARE(ledger.escaped, 0);
            QNEAR(ledger.cutoff, 1, 1e-12);
        }
    }

    void aCustomSurfaceCanBeSnellsLawALensOrASource() {
        const auto through = [](const char* rays, const char* more = "") {
            return traced(rayAlongX + QString("{'type': 'custom-surface', 'at': [0, 0], 'angle': "
                                              "-90, 'curve': 'graph', 'f': '0', 'rays': [%1] %2}")
                                          .arg(rays, more));
        };
        QBELOW(
            missOf(through("{'angle': 'atan(tan(theta_0) + t / 4)', 'power': 'P_0'}")[1], {4, 0}),
            1e-9);
        const Trace split = through(
            "{'angle': 'p / 10', 'power': 'P_0 / 4'}, {'angle': 'pi', 'power': 'P_0 / 2 - P_1'}");
        QCOMPARE(split.size(), 4U);
        QNEAR(split[1].direction.x, -1, 1e-12);
        QNEAR(angleOf(split[3].direction), 0.1, 1e-12);
        QNEAR(split[3].power, 0.125, 1e-12);
        QNEAR(split.ledger().absorbers, 0.5, 1e-12);
        const Trace amplified = through("{'angle': '0', 'power': '3 P_0'}");
        QNEAR(amplified.emitted(), 3, 1e-12);
        QNEAR(amplified.ledger().total(), 3, 1e-12);
        QNEAR(through("", ", 'twoSided': false").ledger().absorbers, 1, 1e-12);
        QNEAR(through("", ", 'twoSided': false, 'from': 1, 'to': -1").ledger().escaped, 1, 1e-12);
        // On a glass's face, light from its idle side meets only the glass.
        const auto reflected = [](int angle, const char* rays) {
            return traced(
                       QString("{'type': 'half-plane', 'at': [0, 0], 'material': {'n': 1.5}}, "
                               "{'type': 'laser', 'at': [0.1, 1], 'angle': -90, 'wavelength': 500},"
                               "{'type': 'custom-surface', 'at': [0, 0], 'angle': %1, 'curve': "
                               "'graph', 'f': '0', 'twoSided': false, 'rays': [%2]}")
                           .arg(angle)
                           .arg(rays))[1]
                .power;
        };
        QNEAR(reflected(0, ""), 0.04, 1e-12);
        QNEAR(reflected(180, "{'angle': 'pi', 'power': 'P_0 n_0 / n_1'}"), 1 / 1.5, 1e-12);
    }

    void aConcaveGratingFocusesOnRowlandsCircle() {
        // Its radius is 10, so that circle has its centre at (−5, 0) and a radius of 5.
        const auto rays =
            atDepth(traced("{'type': 'grating', 'points': [['sqrt(99) - 10', -1], ['sqrt(99) - "
                           "10', 1]], 'bulge': '10 - sqrt(99)', 'linesPerMm': 600, "
                           "'reflects': true, 'shares': [0, 0.8]}, {'type': 'cone', 'at': [-10, "
                           "0], 'angle': 0, 'spread': 0.5, 'rays': 8, 'wavelength': 500}"),
                    1);
        QCOMPARE(rays.size(), 8U);
        const double cosine = std::sqrt(1 - 0.3 * 0.3);
        for (const Segment& ray : rays) {
            QBELOW(missOf(ray, Vec2{-cosine, 0.3} * (10 * cosine)), 1e-4);
            QNEAR(ray.power, 0.1, 1e-12);
        }
    }

    void aGratingOfSlitsSharesLightByItsFourierSeries() {
        const auto rays = atDepth(
            traced(
                rayAlongX +
                "{'type': 'grating', 'points': [[0, -1], [0, 1]], 'linesPerMm': 600, 'open': 0.5}"),
            1, 1e-6);
        QCOMPARE(rays.size(), 5U);
        QNEAR(rays[2].power, 0.25, 1e-12);
        QNEAR(rays[3].power, 1 / (pi * pi), 1e-12);
        QNEAR(rays[4].power, 1 / (9 * pi * pi), 1e-12);
    }

    void aSlabOfIndexMinusOneIsALens() {
        for (const Segment& ray :
             atDepth(traced("{'type': 'slab', 'at': [0, 0], 'width': 2, 'height': 9, 'material': "
                            "{'n': 1, 'negative': true}},"
                            "{'type': 'cone', 'at': [-1.5, 0], 'angle': 0, 'spread': 90, "
                            "'wavelength': 500}"),
                     2))
            QBELOW(missOf(ray, {2.5, 0}), 1e-9);
    }

    void invisibleLightIsTracedAndSaysThatItsColourIsFalse() {
        for (const auto& [wavelength, word] :
             {std::pair(1550, "Infrared"), {120, "Ultraviolet"}, {50'000, "Infrared"}, {700, ""}}) {
            const scene::Document document =
                benchOf(QString("{'type': 'laser', 'at': [-5, 0], 'angle': 0, 'wavelength': %1},"
                                "{'type': 'slab', 'at': [0, 0], 'material': 'fused-silica'}")
                            .arg(wavelength));
            const Trace all = scene::Measurement(document).traced;
            QNEAR(all.ledger().total(), 1, 1e-12);
            // Malitson gives 1.4440 at 1550 nm.
            if (wavelength == 1550)
                QNEAR(all[1].power, std::pow(0.4440 / 2.4440, 2), 1e-5);
            QString key;
            for (const auto& shape : scene::drawScene(document, Box{}.grown(9), 0.02).shapes)
                if (const auto* writing = std::get_if<model::Writing>(&shape);
                    writing && writing->text.contains("false colour"))
                    key += writing->text.section(' ', 0, 0);
            QCOMPARE(key, word);
            QCOMPARE(seenColour(wavelength) == Rgb{}, !key.isEmpty());
        }
    }
};

const Listed<CurvesTest> listed("scene.curves");

} // namespace fanlight::tests::curves_test

#include "curves_test.moc"
