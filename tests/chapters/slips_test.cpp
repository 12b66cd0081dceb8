#include "chapters/common/drawing_benches.h"
#include "tests/support/hand.h"
#include "tests/support/suite.h"

// Thousands of drawings, each worked out from the school's formulas and not by the tracer.
namespace fanlight::tests::slips_test {

using namespace chapters;
using namespace questions;

constexpr int drawingsOfEach = 400;

struct Drawn {
    scene::Document scene;
    Polyline ray;
    std::optional<Line> image;
};
using Maker = std::function<Drawn(Random&)>;
using Rule = std::function<double(double incidence, double right)>;

double sine(double angle) {
    return std::sin(radians(angle));
}
double snell(double incidence, double ratio) {
    return degrees(std::asin(sine(incidence) * ratio));
}
double theRightOne(double, double right) {
    return right;
}

Drawn tiltedAtRandom(Random& random, const Parts& parts, Polyline ray) {
    const double tilt = random.between(0, 360);
    for (Vec2& point : ray)
        point = turned(point, radians(tilt));
    return {tiltedBench(parts, tilt), ray};
}

/// A ray comes down on a surface along the x axis, and is drawn leaving at `out`.
Drawn onSurface(Random& random, const scene::Element& surface, double incidence, Vec2 out) {
    const scene::Laser laser = rayOnto({}, incidence - 90);
    return tiltedAtRandom(random, {surface, laser}, {laser.at, {}, out * random.between(6, 9)});
}

Maker atMirror(const Rule& rule) {
    return [rule](Random& random) {
        const double i = pickIncidence(random);
        return onSurface(random, mirrorBetween({-9, 0}, {9, 0}), i,
                         directionAt(radians(90 - rule(i, i))));
    };
}

/// A slip that gives the same ray as another, to within 5°, is no different on paper. Such angles
/// are passed over if it is to be `distinct`.
Maker atFace(bool enters, const Rule& rule, bool isDistinct = false) {
    return [=](Random& random) {
        for (int draw = 0; draw < 1000; ++draw) {
            const double n = random.between(1.33, 1.9);
            const double i =
                enters ? random.between(28, 70) : random.between(18, snell(90, 1 / n) - 5);
            const double r = snell(i, enters ? 1 / n : n);
            const double drawn = rule(i, r);
            const auto isAlike = [&](double other) {
                return other != drawn && std::abs(other - drawn) < 5;
            };
            if (!(std::abs(drawn) < 85) ||
                (isDistinct &&
                 (drawn < 5 ||
                  std::ranges::any_of(
                      std::array{r, i, 90 - r, 2 * i - r, snell(i, enters ? n : 1 / n)}, isAlike))))
                continue;
            return onSurface(random,
                             scene::HalfPlane{{.angle = enters ? 0.0 : 180.0}, materialOf(n)}, i,
                             directionAt(radians(drawn - 90)));
        }
        throw std::logic_error("No angle suits.");
    };
}

Maker pastCritical(bool escapes) {
    return [escapes](Random& random) {
        const double n = random.between(1.33, 1.9);
        const double i = random.between(snell(90, 1 / n) + 3, 75);
        return onSurface(random, scene::HalfPlane{{.angle = 180}, materialOf(n)}, i,
                         directionAt(radians(escapes ? random.between(20, 85) - 90 : 90 - i)));
    };
}

Drawn throughSlab(Random& random) {
    const double n = random.between(1.33, 1.7);
    const double i = random.between(10, 60);
    const scene::Laser laser = rayOnto({-2, 3}, i - 90, 5);
    const Vec2 exit{-2 + 6 * std::tan(radians(snell(i, 1 / n))), -3};
    return tiltedAtRandom(random, {scene::Slab{{}, 14, 6, materialOf(n)}, laser},
                          {laser.at, {-2, 3}, exit, exit + directionAt(radians(i - 90)) * 6});
}

/// An arrow before a thin lens or a curved mirror, whose image is in the picture.
struct Imaged {
    Imaged(Random& random, bool isMirror, double sign)
        : f(sign * random.between(5, 6.5)),
          u(std::abs(f) * (sign < 0                  ? random.between(1.2, 2.2)
                           : random.whole(0, 3) == 0 ? random.between(0.6, 0.66)
                                                     : random.between(1.7, 2.3))),
          tip{-u, u < f ? 2.6 : random.between(3.5, 5)},
          onward(isMirror ? -1 : 1), image{{onward * v(), 0}, {onward * v(), -tip.y * v() / u}} {
        const scene::FocusingSpan span{Span::upright(15), f};
        scene = axialBench(
            -16, 16,
            {isMirror ? scene::Element(scene::IdealMirror{span}) : scene::IdealLens{span},
             arrowAt(-u, tip.y)});
    }
    [[nodiscard]] double v() const { return u * f / (u - f); }
    [[nodiscard]] Drawn leaving(double height, double slope) const {
        return {scene, {tip, {0, height}, Vec2{0, height} + unit({onward, slope}) * 10}};
    }
    [[nodiscard]] Drawn trueRay(double height) const {
        return leaving(height, (height - tip.y) / u - height / f);
    }
    [[nodiscard]] Drawn imageAt(const Line& line) const { return {scene, {}, line}; }

    double f;
    double u;
    Vec2 tip;
    double onward;
    Line image;
    scene::Document scene;
};

Maker atLens(const std::function<Drawn(const Imaged&, Random&)>& draw, bool isMirror = false,
             bool mayDiverge = true) {
    return [=](Random& random) {
        const Imaged bench(random, isMirror, mayDiverge && random.whole(0, 2) == 0 ? -1 : 1);
        return draw(bench, random);
    };
}

/// A candle in a plane mirror, with the ray that goes into an eye.
Drawn seenInMirror(Random& random) {
    const Vec2 tip{-random.between(5, 8), random.between(4, 6)};
    const Vec2 eye{-7, -random.between(3, 5)};
    const Vec2 seen{-tip.x, tip.y};
    return {tiltedBench({mirrorBetween({0, -8}, {0, 8}),
                         scene::Object{Span::between(tip - Vec2{0, 3}, tip)},
                         scene::Eye{{.at = eye, .angle = degrees(angleOf(seen - eye))}, 3, 1}}),
            {tip, mix(eye, seen, eye.x / (eye.x - seen.x)), eye},
            Line{seen - Vec2{0, 3}, seen}};
}

Maker changed(const Maker& maker, const std::function<void(Drawn&)>& change) {
    return [=](Random& random) {
        Drawn drawn = maker(random);
        change(drawn);
        return drawn;
    };
}

class SlipsTest : public QObject {
    Q_OBJECT

    /// The share of drawings that get that name. `isAnyWrong` takes any name but None.
    static double shareNamed(const Maker& maker, Slip slip, bool isAnyWrong = false) {
        Random random(32);
        int named = 0;
        QMap<QString, int> others;
        for (int count = 0; count < drawingsOfEach; ++count) {
            const Drawn drawn = maker(random);
            const DrawingTask task(drawn.scene, {});
            const Hand hand{random, task.view.size().x};
            Slip found =
                drawn.ray.empty() ? Slip::None : checkRays(task, {hand.ray(drawn.ray)})[0].slip;
            if (found == Slip::None && drawn.image)
                found = checkImage(task, hand.line(*drawn.image), {});
            ++((isAnyWrong ? found != Slip::None : found == slip) ? named
                                                                  : others[describe(found).id]);
        }
        qInfo() << named << "of" << drawingsOfEach << others;
        return 1.0 * named / drawingsOfEach;
    }

private slots:
    void aTrueDrawingPasses_data() {
        QTest::addColumn<Maker>("maker");
        const auto anyRay = [](const Imaged& it, Random& random) {
            return it.trueRay(random.between(-5, 6));
        };
        const auto itsImage = [](const Imaged& it, Random&) { return it.imageAt(it.image); };
        QTest::newRow("mirror") << atMirror(theRightOne);
        QTest::newRow("into glass") << atFace(true, theRightOne);
        QTest::newRow("out of glass") << atFace(false, theRightOne);
        QTest::newRow("total reflection") << pastCritical(false);
        QTest::newRow("slab") << Maker(throughSlab);
        QTest::newRow("any ray at a lens") << atLens(anyRay);
        QTest::newRow("any ray at a curved mirror") << atLens(anyRay, true);
        QTest::newRow("a lens's image") << atLens(itsImage);
        QTest::newRow("a curved mirror's image") << atLens(itsImage, true);
        QTest::newRow("into an eye") << Maker(seenInMirror);
    }
    void aTrueDrawingPasses() {
        QFETCH(Maker, maker);
        QVERIFY(shareNamed(maker, Slip::None) >= 0.99);
    }

    void eachSlipIsNamed_data() {
        QTest::addColumn<Maker>("maker");
        QTest::addColumn<Slip>("slip");
        using enum Slip;
        const auto fromSurface = [](double, double right) { return 90 - right; };
        const auto unbent = [](double i, double) { return i; };
        const auto mirrored = [](double i, double r) { return 2 * i - r; };
        QTest::newRow("from the surface, at a mirror") << atMirror(fromSurface) << FromSurface;
        QTest::newRow("from the surface, at a face")
            << atFace(true, fromSurface, true) << FromSurface;
        QTest::newRow("the arrow leaves the eye")
            << changed(seenInMirror, [](Drawn& it) { std::ranges::reverse(it.ray); }) << Backwards;
        QTest::newRow("solid from the image to the eye") << changed(seenInMirror, [](Drawn& it) {
            it.ray = {it.image.value().to, it.ray.back()};
        }) << SolidVirtual;
        QTest::newRow("solid from beside the image") << changed(seenInMirror, [](Drawn& it) {
            it.ray = {it.image.value().to + Vec2{0, 2}, it.ray.back()};
        }) << SolidVirtual;
        QTest::newRow("solid behind the mirror")
            << changed(seenInMirror, [](Drawn& it) { it.ray.back() = it.image.value().to; })
            << SolidVirtual;
        QTest::newRow("the image on the glass") << changed(seenInMirror, [](Drawn& it) {
            it.image.value().from.x = it.image.value().to.x = 0;
        }) << ImageOnGlass;
        QTest::newRow("unequal angles")
            << atMirror([](double i, double) { return i < 45 ? i - 10 : i + 10; }) << UnequalAngles;
        QTest::newRow("no bend going in") << atFace(true, unbent, true) << NoBend;
        QTest::newRow("no bend coming out") << atFace(false, unbent, true) << NoBend;
        QTest::newRow("the wrong way going in") << atFace(true, mirrored, true) << WrongWay;
        QTest::newRow("the wrong way coming out") << atFace(false, mirrored, true) << WrongWay;
        QTest::newRow("the index upside down")
            << atFace(
                   true, [](double i, double r) { return snell(i, sine(i) / sine(r)); }, true)
            << WrongWay;
        QTest::newRow("past the normal")
            << atFace(true, [](double, double r) { return -r; }) << PastNormal;
        QTest::newRow("beyond the critical angle") << pastCritical(true) << Escapes;
        QTest::newRow("bent at the far F") << atLens([](const Imaged& it, Random&) {
            return Drawn{it.scene, {it.tip, {std::abs(it.f), it.tip.y}, {2 * std::abs(it.f), 0}}};
        }) << BentAtFocus;
        QTest::newRow("bent again at F")
            << atLens(
                   [](const Imaged& it, Random&) {
                       return Drawn{it.scene, {it.tip, {0, it.tip.y}, {it.f, 0}, {it.f + 7, 0}}};
                   },
                   false, false)
            << BentAtFocus;
        QTest::newRow("the central ray bent") << atLens([](const Imaged& it, Random& random) {
            return it.leaving(0, random.between(-0.1, 0.3) * it.tip.y / it.u);
        }) << CentralRayBent;
        QTest::newRow("the other focus") << atLens([](const Imaged& it, Random&) {
            return it.leaving(it.tip.y, it.tip.y / it.f);
        }) << WrongFocus;
        QTest::newRow("2F for F") << atLens([](const Imaged& it, Random&) {
            return it.leaving(it.tip.y, -it.tip.y / it.f / 2);
        }) << WrongFocus;
        QTest::newRow("the image at F")
            << atLens(
                   [](const Imaged& it, Random&) {
                       return it.imageAt({{it.f, 0}, {it.f, it.image.to.y}});
                   },
                   false, false)
            << ImageAtFocus;
    }
    void eachSlipIsNamed() {
        QFETCH(Maker, maker);
        QFETCH(Slip, slip);
        QVERIFY(shareNamed(maker, slip) >= 0.95);
    }

    void aRayThatIsSevenDegreesOutFails() {
        for (const double error : {-7, 7}) {
            const auto out = [error](double, double right) { return right + error; };
            QVERIFY(shareNamed(atMirror(out), {}, true) >= 0.95);
            QVERIFY(shareNamed(atFace(true, out), {}, true) >= 0.95);
        }
    }
};

const tests::Listed<SlipsTest> listed("chapters.slips");

} // namespace fanlight::tests::slips_test

#include "slips_test.moc"
