#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::discs_test {

/// The first disc on a segment's line, by solving for each in turn. The earlier wins a tie.
int firstDiscOn(const Segment& ray, std::span<const Disc> discs) {
    int first = noBody;
    double least = std::numeric_limits<double>::infinity();
    for (const Disc& disc : discs) {
        const Vec2 to = disc.circle.centre - ray.from;
        const double square =
            std::pow(disc.circle.radius, 2) - std::pow(cross(ray.direction, to), 2);
        if (square <= 0)
            continue;
        if (const double run = dot(ray.direction, to) - std::sqrt(square); run > 0 && run < least) {
            least = run;
            first = disc.body;
        }
    }
    return first;
}

class DiscsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRayEndsOnItsNearestDiscAsTheyMove() {
        Random random(6);
        const Box field = Box{}.grown(10);
        Scene scene{.bounds = {Box{}.grown(20)},
                    .lamps = {{.wavelength = 500, .spread = 2 * pi, .directions = 300}}};
        for (int i = 0; i < 300; ++i)
            scene.bodies.emplace_back(Absorber{
                Circle{anywhereIn(field, random), i == 0 ? 4 : random.between(0.01, 0.2)}});
        for (int i = 0; i < 100; ++i)
            scene.bodies.push_back(Body(scene.bodies[i]));
        Geometry geometry(scene);
        std::vector<Disc> discs(geometry.discs().begin(), geometry.discs().end());
        const auto wrongEndings = [&] {
            geometry.setDiscs(discs);
            Trace traced;
            trace(geometry, scene, traced);
            int wrong = 0;
            for (const Segment ray : traced)
                wrong += geometry.bodyOf(ray.surface) != firstDiscOn(ray, discs) ? 1 : 0;
            return wrong;
        };
        QCOMPARE(wrongEndings(), 0);
        QCOMPARE(geometry.discsInTree(), 400);

        discs.push_back({{{0.5, 0}, 0.2}, 400});
        QCOMPARE(wrongEndings(), 0);
        discs.back().circle.centre = {0, 0.5};
        QCOMPARE(wrongEndings(), 0);
        QCOMPARE(geometry.discsInTree(), 400);

        discs[7].circle = {{-0.5, 0}, 0.2};
        QCOMPARE(wrongEndings(), 0);
        discs.resize(8);
        QCOMPARE(wrongEndings(), 0);
    }
};

const Listed<DiscsTest> listed("optics.discs");

} // namespace fanlight::tests::discs_test

#include "discs_test.moc"
