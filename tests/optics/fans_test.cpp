#include "optics/drawing/fan.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::fans_test {

Strokes fansOf(const Scene& scene) {
    Strokes strokes;
    addFans(Geometry(scene), scene.lasers[0], scene.limits, {}, strokes);
    return strokes;
}

/// The flux of the strokes that leave the scene or are absorbed.
Rgb fluxThatEnds(const Strokes& strokes) {
    Rgb sum;
    const auto add = [&](const auto& stroke) {
        if (stroke.flight.ending == Ending::Escaped || stroke.flight.ending == Ending::Absorbed)
            sum = sum + stroke.flux;
    };
    std::ranges::for_each(strokes.lines, add);
    std::ranges::for_each(strokes.wedges, add);
    return sum;
}

class FansTest : public QObject {
    Q_OBJECT

private slots:
    void clearGlassLosesNoLightOfAnyColour() {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            Scene scene = openScene({{.at = {-3, 0}, .rays = trial % 2 == 0 ? 48 : 96}}, {});
            scene.limits = {.maxDepth = 60, .minPower = 1e-5};
            for (const double x : {-1.0, 1.0})
                scene.bodies.emplace_back(
                    Glass{randomCrystalOutline(random, {x, random.between(-0.3, 0.3)}, 0.7),
                          {Cauchy{1.39, 0.03}}});
            scene.bodies.emplace_back(Absorber{Circle{{4, random.between(-2, 2)}, 0.3}});
            const Rgb flux = fluxThatEnds(fansOf(scene));
            QNEAR(flux.smallest(), 1, 0.02);
            QNEAR(flux.largest(), 1, 0.02);
        }
    }

    void beamThatDividesAtACornerMakesTwoWholeFans() {
        Scene scene =
            openScene({{.at = {-1, 0}, .rays = 24}},
                      {Glass{Polygon{{{0, 0}, {1, -0.8}, {1, 0.8}}}, {Cauchy{1.39, 0.06}}},
                       Absorber{Circle{{5, 2.6}, 0.1}}, Absorber{Circle{{5, -2.6}, 0.1}}});
        scene.limits = {.maxDepth = 60, .minPower = 1e-5};
        const Strokes strokes = fansOf(scene);
        QNEAR(fluxThatEnds(strokes).g, 1, 0.01);
        double above = 0;
        double below = 0;
        for (const Wedge& wedge : strokes.wedges)
            if (wedge.first.to.x > 1.5)
                (wedge.first.to.y > 0 ? above : below) += wedge.flux.g;
        QVERIFY(above > 0.35);
        QNEAR(above, below, 0.005);
    }
};

const Listed<FansTest> listed("optics.fans");

} // namespace fanlight::tests::fans_test

#include "fans_test.moc"
