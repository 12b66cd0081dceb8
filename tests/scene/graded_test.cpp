#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::graded_test {

using namespace optics;

/// The last segment of each ray's first flight in the glass.
std::vector<Segment> arrivalsIn(const scene::Document& document, int depth) {
    const scene::Measurement measured(document);
    std::vector<Segment> rays;
    for (const Segment ray : measured.traced)
        if (ray.depth == depth && ray.medium >= 0 && ray.ending != Ending::Bent)
            rays.push_back(ray);
    return rays;
}

const QString luneburg =
    "{'type': 'glass', 'center': [0, 0], 'radius': 1, 'material': {'n': 'sqrt(2 - x^2 - y^2)'}},";
const QString beam =
    "{'type': 'beam', 'at': [-2, 0], 'angle': 0, 'width': 1.98, 'rays': 21, 'wavelength': 500}";

class GradedTest : public QObject {
    Q_OBJECT

private slots:
    void aLuneburgLensFocusesOnItsRimWhereverItIsPut() {
        scene::Document document = benchOf(luneburg + beam);
        Vec2 focus{1, 0};
        for (int round = 0; round < 2; ++round) {
            const std::vector<Segment> rays = arrivalsIn(document, 1);
            QVERIFY(rays.size() >= 21);
            for (const Segment& ray : rays)
                QBELOW(distance(ray.to(), focus), round == 0 ? 1e-7 : 1e-5);
            for (scene::Element& part : document.parts) {
                part.turn({}, 90);
                part.shift({3, 1});
            }
            scene::setUnit(document, model::LengthUnit::Millimetre);
            document = scene::parseScene(scene::writeScene(document), {}).document;
            focus = {30, 20};
        }
    }

    void theFisheyeImagesEachPointOfItsRimOnTheOppositeOne() {
        const auto rays = arrivalsIn(benchOf("{'type': 'glass', 'center': [5, 0], 'radius': 1, "
                                             "'material': {'n': '2 / (1 + (x - 5)^2 + y^2)'}},"
                                             "{'type': 'cone', 'at': [4.4, 0.8], 'angle': -53, "
                                             "'spread': 160, 'rays': 16, 'wavelength': 500}"),
                                     0);
        QCOMPARE(rays.size(), 16U);
        for (const Segment& ray : rays)
            QBELOW(distance(ray.to(), {5.6, -0.8}), 1e-7);
    }

    void aParabolicFibreHasTheExactPeriod() {
        // With n² = n₀²(1 − g²y²), a ray that leaves the axis at θ is y = sin θ · sin(g·x / cos θ)
        // / g.
        for (const double angle : {2.0, 10.0, 25.0}) {
            const scene::Measurement measured(
                benchOf(QString("{'type': 'slab', 'at': [20, 0], 'width': 40, 'height': 3, "
                                "'material': {'n': '1.5 sqrt(1 - (0.5 y)^2)'}},"
                                "{'type': 'laser', 'at': [1, 0], 'angle': %1, 'wavelength': 500}")
                            .arg(angle)));
            const Vec2 start = directionAt(radians(angle));
            double furthest = 0;
            for (const Segment ray : measured.traced) {
                if (ray.depth > 0)
                    break;
                QNEAR(ray.to().y, start.y * std::sin(0.5 * (ray.to().x - 1) / start.x) / 0.5, 1e-6);
                furthest = ray.to().x;
            }
            QNEAR(furthest, 40, 1e-9);
        }
    }

    void lightTurnsBackOverAHotRoadWhereSnellSays() {
        const scene::Measurement measured(
            benchOf("{'type': 'half-plane', 'at': [0, 0], 'material': {'n': '1 + y / 100'}},"
                    "{'type': 'laser', 'at': [0, 1], 'angle': -10, 'wavelength': 500}"));
        double lowest = 0;
        for (const Segment ray : measured.traced)
            lowest = std::min(lowest, ray.to().y);
        QNEAR(1 + lowest / 100, std::cos(radians(10)), 6e-5);
        const Segment last = measured.traced[measured.traced.size() - 1];
        QNEAR(degrees(angleOf(last.direction)), 10, 1e-5);
        QNEAR(measured.traced.ledger().escaped, 1, 1e-9);
    }

    void facesReflectByTheLocalIndexAndAbsorptionIsIntegrated() {
        const auto rays =
            arrivalsIn(benchOf("{'type': 'slab', 'at': [1, 0], 'width': 2, 'material': {'n': '1.2 "
                               "+ x lambda / 1000', 'absorption': '0.3 x^2'}},"
                               "{'type': 'laser', 'at': [-1, 0], 'angle': 0, 'wavelength': 400}"),
                       2);
        QNEAR(rays.at(0).arriving, (1 - 1.0 / 121) * std::exp(-0.8) * (1.0 / 9) * std::exp(-0.8),
              1e-7);
    }

    void overlappingGradingsMultiply() {
        const QString half = "{'type': 'glass', 'center': [0, 0], 'radius': 1, 'material': {'n': "
                             "'(2 - x^2 - y^2)^0.25'}},";
        scene::Document document = benchOf(half + half + beam);
        document.overlap = Overlap::Multiply;
        QBELOW(distance(arrivalsIn(document, 1).at(3).to(), {1, 0}), 1e-7);
    }

    void fixedStepsConvergeOnTheExactRay() {
        const auto missWith = [](const char* step) {
            return distance(arrivalsIn(benchOf(QString(luneburg).replace(
                                                   "'}}", QString("', 'step': %1}}").arg(step)) +
                                               beam),
                                       1)
                                .at(3)
                                .to(),
                            {1, 0});
        };
        QBELOW(missWith("0.02"), 0.05);
        QBELOW(missWith("0.002"), missWith("0.02") / 4);
    }

    void aRodOfAQuarterPitchIsALens() {
        // Its focal length is 1 / (n₀·g) = 2, and its focal planes are its own ends.
        const scene::Imaging imaging(
            benchOf("{'type': 'slab', 'at': [0, 0], 'width': '1.5 pi', 'height': 2, 'material': "
                    "{'n': '1.5 sqrt(1 - (y / 3)^2)'}},"
                    "{'type': 'object', 'points': [['-0.75 pi - 4', 0], ['-0.75 pi - 4', 0.02]], "
                    "'wavelength': 500}"),
            0.15);
        QVERIFY(imaging.mainImage() != nullptr);
        QNEAR(imaging.mainImage()->line.from.x, 0.75 * pi + 1, 1e-3);
        QNEAR(imaging.mainImage()->magnification, -0.5, 1e-3);
    }

    void powerIsConservedWhateverTheFormula() {
        Random random(5);
        for (const char* index : {"1.5 + 0.4 sin(5 x) cos(3 y)", "x", "1 / (x^2 + y^2)", "sqrt(y)",
                                  "x > 0 ? 2 : 1", "1 + sqrt(1 - x^2 - y^2)", "exp(900 x)"}) {
            scene::Document document =
                benchOf(QString("{'type': 'glass', 'center': [0, 0], 'radius': 1, 'material': "
                                "{'n': '%1', 'absorption': 'y'}},"
                                "{'type': 'mirror', 'points': [[0.2, 0.1], [0.5, 2]]}, {'type': "
                                "'point', 'at': [%2, %3], 'rays': 12, 'wavelength': 500}")
                            .arg(index)
                            .arg(random.between(-1.2, 1.2))
                            .arg(random.between(-1, 1)));
            document.limits = {.maxDepth = 8, .minPower = 1e-3, .maxSegments = 8000};
            const scene::Measurement measured(document);
            QVERIFY2(std::abs(measured.traced.ledger().total() - 1) < 1e-10, index);
            for (const Segment ray : measured.traced) {
                QVERIFY2(std::isfinite(ray.to().x + ray.to().y + ray.arriving), index);
                QVERIFY2(ray.medium < 0 || length(ray.to()) < 1 + 1e-8, index);
                QVERIFY2(ray.parent == noParent ||
                             distance(measured.traced[ray.parent].to(), ray.from) < 1e-7,
                         index);
            }
        }
    }
};

const Listed<GradedTest> listed("scene.graded");

} // namespace fanlight::tests::graded_test

#include "graded_test.moc"
