#include "app/duel/match.h"
#include "app/puzzle/level.h"
#include "optics/detector.h"
#include "optics/hash.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::ties_test {

/// With every point of every body mapped. Circles grow by `factor`, and the glass clears by it.
template <class Map>
Body mapped(Body body, const Map& map, double factor = 1) {
    Shape& shape = std::visit([](auto& any) -> Shape& { return any.shape; }, body);
    if (auto* line = std::get_if<Line>(&shape))
        *line = {map(line->from), map(line->to)};
    else if (auto* circle = std::get_if<Circle>(&shape))
        *circle = {map(circle->centre), circle->radius * factor};
    else
        for (Vec2& point : std::get<Polygon>(shape).points)
            point = map(point);
    if (auto* glass = std::get_if<Glass>(&body))
        glass->material.absorption /= factor;
    if (auto* film = std::get_if<Film>(&body))
        film->coating.convergence /= factor;
    return body;
}

Scene scaled(Scene scene, double factor) {
    scene.bounds.box = {scene.bounds.box.min * factor, scene.bounds.box.max * factor};
    for (Laser& laser : scene.lasers)
        laser.at = laser.at * factor;
    for (Body& body : scene.bodies)
        body = mapped(
            body, [&](Vec2 point) { return point * factor; }, factor);
    return scene;
}

/// Parts on a grid and their images in the x axis, so that rays keep meeting corners and rims.
/// Bodies 0 and 1 are screens, above the axis and below it.
Scene symmetricScene(std::uint64_t seed) {
    Random random(seed);
    Scene scene{.bounds = {Box{}.grown(30)}, .limits = {.maxDepth = 8, .minPower = 1e-4}};
    const auto addPair = [&](const Body& body) {
        scene.bodies.push_back(body);
        scene.bodies.push_back(mapped(body, [](Vec2 point) { return Vec2{point.x, -point.y}; }));
    };
    addPair(Absorber{Polygon{
        {{-9.3, 0}, {-9.3, 7.7}, {9.1, 7.7}, {9.1, 0}, {10, 0}, {10, 9}, {-10, 9}, {-10, 0}}}});
    for (int column = -1; column <= 1; ++column) {
        const Vec2 at{3.0 * column, 1.0 * random.whole(0, 1)};
        const Line line{at, at + Vec2{1.0 * random.whole(0, 1), 1.0 * random.whole(1, 2)}};
        const Material glass{Cauchy{random.between(1.2, 1.9)}, 0.2};
        switch (random.whole(0, 7)) {
        case 0: addPair(Mirror{line, 0.9}); break;
        case 1: addPair(Absorber{line}); break;
        case 2: addPair(Film{line, {.convergence = 0.37}}); break;
        case 3: addPair(Glass{outlineOf(Box{at + Vec2{0, 1}, at + Vec2{1, 2}}), glass}); break;
        case 4: addPair(Glass{Circle{at + Vec2{0, 1}, 1}, glass}); break;
        case 5: addPair(Absorber{Circle{at + Vec2{0, 2}, 1}}); break;
        case 6: scene.bodies.emplace_back(Glass{Circle{{at.x, 0}, 1}, glass}); break;
        default:
            scene.bodies.emplace_back(
                Glass{Polygon{{{at.x - 1, 0}, {at.x + 1, -1}, {at.x + 1, 1}}}, glass});
        }
    }
    for (int pair = 0; pair < 3; ++pair) {
        const Vec2 at{-5, 1.0 * random.whole(0, 3)};
        const double angle = pair == 0 ? 45 * random.whole(-1, 1) : 0;
        scene.lasers.push_back(oneRay(at, angle));
        scene.lasers.push_back(oneRay({at.x, -at.y}, -angle));
    }
    return scene;
}

double differenceOf(const Trace& a, const Trace& b) {
    return std::abs(a.absorbedBy(0) - b.absorbedBy(0)) +
           std::abs(a.absorbedBy(1) - b.absorbedBy(1)) +
           std::abs(a.ledger().glass - b.ledger().glass) +
           std::abs(a.ledger().mirrors - b.ledger().mirrors) +
           std::abs(a.ledger().cutoff - b.ledger().cutoff);
}

class TiesTest : public QObject {
    Q_OBJECT

    const std::vector<Laser> rimRays{oneRay({-1, 0.7}, 0), oneRay({-1, -0.7}, 0)};
    const Line span{{0, -0.7}, {0, 0.7}};

private slots:
    void bothRimsOfALensFocus() {
        QBELOW(worstError(openScene(rimRays, {Film{span, {.convergence = 1 / 3.0}},
                                              Absorber{Circle{{3, 0}, 0.01}}}),
                          2),
               1e-12);
    }

    void bothRimsOfAMirrorReflect() {
        const Absorber behind{Line{{-2, -1}, {-2, 1}}};
        QBELOW(worstError(openScene(rimRays, {Mirror{span, 0.8}, behind}), 1.6), 1e-12);
        // A parabola's focal length is its half-width squared over four times its depth.
        const Absorber focus{Circle{{0.07 - 0.49 / 0.28, 0}, 0.01}};
        QBELOW(
            worstError(openScene(rimRays, {Mirror{Parabola{{span.from, span.to, 0.1}}}, focus}), 2),
            1e-12);
    }

    void bothEdgesOfAnApertureStopLight() {
        QBELOW(worstError(openScene(rimRays, {Absorber{Line{{0, -2}, span.from}},
                                              Absorber{Line{{0, 2}, span.to}},
                                              Absorber{Line{{1, -2}, {1, 2}}}}),
                          0),
               1e-12);
        QBELOW(worstError(openScene(rimRays, {Absorber{Circle{{}, 0.7}}}), 2), 1e-12);
    }

    void bothEndsOfADetectorCount() {
        Random random(4);
        for (int round = 0; round < 50; ++round) {
            const Radians turn = random.between(-pi, pi);
            const Scene scene = moved(openScene(rimRays, {}), turn, {});
            const Detector detector{
                {rotated(span.to, directionAt(turn)), rotated(span.from, directionAt(turn))}, 0.1};
            QNEAR(std::abs(detect(detector, Geometry(scene), trace(scene)).power), 2, 1e-12);
        }
    }

    void aRayOnTheEdgeOfAWedgeGoesHalfEachWay() {
        const Scene scene =
            openScene({oneRay({-1, 0}, 0)}, {Mirror{Polygon{{{0, 0}, {1, -1}, {1, 1}}}, 0.9},
                                             Absorber{Line{{-1, 2}, {1, 2}}}});
        QBELOW(worstError(scene, 0.45), 1e-12);

        DisplayTrace drawn;
        trace(Geometry(scene), scene, drawn);
        QNEAR(drawn.absorbedBy(1), 0.45, 1e-6);
        QNEAR(drawn.ledger().total(), 1, 1e-6);
    }

    void aRayThatTouchesACornerMeetsIt() {
        QBELOW(
            worstError(openScene({aimedAt({}, -30)}, {Mirror{outlineOf(Box{{-2, -1}, {}}), 0.7},
                                                      Absorber{Circle{directionAt(pi / 6), 0.01}}}),
                       0.7),
            1e-12);
    }

    void aRayBetweenTouchingBallsPassesAtEveryScale() {
        const Scene scene =
            openScene({oneRay({-2, 0}, 0)}, {Glass{Circle{{0, 0.4}, 0.4}, {Cauchy{1.33}, 1}},
                                             Glass{Circle{{0, -1.3}, 1.3}, {Cauchy{1.6}, 1}},
                                             Absorber{Circle{{3, 0}, 0.001}}});
        QBELOW(worstError(scene, 1), 1e-12);
        for (const double factor : {1e-3, 7.0, 3e4})
            QNEAR(trace(scaled(scene, factor)).absorbedBy(2), 1, 1e-12);
    }

    void aRayIntoANotchOfGlassStillEntersIt() {
        const Outline bumps{{{0, -1}, {2, -1}, {2, 1}, {0, 1}, {0, 0}}, {0, 0, 0, 1, 1}};
        const Scene scene = openScene(
            {oneRay({-2, 0}, 0)}, {Glass{bumps, {Cauchy{1}, 0.5}}, Absorber{Circle{{3, 0}, 0.1}}});
        QBELOW(worstError(scene, std::exp(-1)), 1e-4);
    }

    void aSymmetricSceneGivesASymmetricResult() {
        for (int seed = 0; seed < 400; ++seed) {
            const Trace traced = trace(symmetricScene(seed));
            QVERIFY2(std::abs(traced.absorbedBy(0) - traced.absorbedBy(1)) < 1e-6,
                     qPrintable(QString::number(seed)));
            QNEAR(traced.ledger().total(), 6, 1e-9);
        }
    }

    void turningOrScalingASceneChangesNothing() {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const Scene scene = symmetricScene(seed);
            const Trace traced = trace(scene);
            const Radians turn = random.between(-pi, pi);
            const Scene turned = moved(scene, turn, anywhereIn(Box{}.grown(3), random));
            QVERIFY2(differenceOf(trace(turned), traced) < 1e-6, qPrintable(QString::number(seed)));
            const Scene resized = scaled(scene, std::pow(10, random.between(-3, 4)));
            QVERIFY2(differenceOf(trace(resized), traced) < 1e-6,
                     qPrintable(QString::number(seed)));
        }
    }

    // Replays and levels rest on these bits.
    void theFirstRuleKeepsItsBits() {
        Hash hash;
        for (int seed = 0; seed < 100; ++seed) {
            Scene scene = symmetricScene(seed);
            scene.ties = Ties::Version1;
            for (const Segment segment : trace(scene)) {
                hash.add(segment.to());
                hash.add(segment.arriving);
            }
        }
        QCOMPARE(hash.value(), 0x1d0a25cd75efb16dU);
        QCOMPARE(duel::buildScene({}, {}).ties, Ties::Version1);
        QCOMPARE(puzzle::buildScene({}, {}).ties, Ties::Version1);
    }

    void wideBoundsCloseUpNoThinSlabOrGap() {
        // Incoherent faces in a row: the ratios R/T add.
        const double odds = 0.6 * 0.6 / (4 * 1.6);
        const Absorber screen{Line{{9e5, -1}, {9e5, 1}}};
        Scene scene = openScene({oneRay({-2, 0}, 0)}, {block({{0, -1}, {3e-5, 1}}, 1.6), screen});
        scene.bounds.box = Box{}.grown(2e6);
        QNEAR(trace(scene).absorbedBy(1), 1 / (1 + 2 * odds), 1e-8);
        scene.bodies = {block({{-1, -1}, {0, 1}}, 1.6), block({{3e-5, -1}, {1, 1}}, 1.6), screen};
        QNEAR(trace(scene).absorbedBy(2), 1 / (1 + 4 * odds), 1e-7);
    }
};

const Listed<TiesTest> listed("optics.ties");

} // namespace fanlight::tests::ties_test

#include "ties_test.moc"
