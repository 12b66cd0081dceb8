#include "optics/detector.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numeric>

namespace fanlight::tests::elements_test {

const Line gate{{0, -1}, {0, 1}};
const Absorber screen{Line{{2, -9}, {2, 9}}};

Absorber spot(Vec2 at) {
    return {Circle{at, 1e-7}};
}

Scene lit(const Lamp& lamp, std::vector<Body> bodies) {
    Scene scene = openScene({}, std::move(bodies));
    scene.lamps = {lamp};
    scene.polarisation = PolarisationModel::Tracked;
    return scene;
}

Lamp beam(double x, Radians angle = 0) {
    return {.at = {x, 0}, .angle = angle, .wavelength = sodiumD, .width = 1.9, .places = 20};
}

Detection read(const Scene& scene, const Detector& detector) {
    return detect(detector, Geometry(scene), trace(scene));
}

class ElementsTest : public QObject {
    Q_OBJECT

private slots:
    void parabolaBringsEveryRayToItsFocus() {
        // A depth of h²/4f, at a half-width of 1.
        for (const double focal : {0.1, 0.8, 4.0})
            QBELOW(
                worstError(lit(beam(-3), {Mirror{Parabola{{gate.from, gate.to, 1 / (4 * focal)}}},
                                          spot({1 / (4 * focal) - focal, 0})}),
                           1),
                1e-12);
    }

    void circularMirrorCrossesTheAxisWhereItsAberrationSays() {
        for (const double height : {0.01, 0.4, 0.7})
            QBELOW(worstError(openScene({oneRay({-1, height}, 0)},
                                        {Mirror{Arc{gate.from, gate.to, 1}},
                                         spot({0.5 / std::sqrt(1 - height * height), 0})}),
                              1),
                   1e-12);
    }

    void idealLensAndMirrorObeyTheLensEquation() {
        const Lamp object{
            .at = {-3, 0.2}, .wavelength = sodiumD, .spread = radians(25), .directions = 15};
        // 1/3 + 1/v = 1/2, so v is 6 and the image is twice the size.
        QBELOW(worstError(lit(object, {Film{gate, {.convergence = 0.5}}, spot({6, -0.4})}), 1),
               1e-12);
        QBELOW(worstError(lit(object, {Film{gate, {1, 0, 0, {}, 0.5}}, spot({-6, -0.4})}), 1),
               1e-12);
    }

    void halfDiscBendsOnlyAtItsFlatFace() {
        const Glass half{Outline{{gate.to, gate.from}, {1, 0}}, {Cauchy{1.5}}, false};
        QBELOW(worstError(
                   openScene({aimedAt({}, 30, 2)}, {half, spot(directionAt(std::asin(0.75)))}), 1),
               1e-12);
        QBELOW(worstError(
                   openScene({aimedAt({}, 42, 2)}, {half, spot(directionAt(radians(138)) * 3)}), 1),
               1e-12);
    }

    void outlineOfTwoArcsIsADisc() {
        const Glass ball{Outline{{gate.from, gate.to}, {-1, -1}}, {Cauchy{1}, 0.5}};
        for (const double height : {0.0, 0.6})
            QBELOW(worstError(openScene({oneRay({-1.5, height}, 0)}, {ball, screen}),
                              std::exp(-std::sqrt(1 - height * height))),
                   1e-9);
    }

    void crossedOutlineIsFilledByTheEvenOddRule() {
        const Glass bowTie{Outline{{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}, {0, 0, 0, 0}},
                           {Cauchy{1}, 1}};
        QBELOW(worstError(openScene({oneRay({-1.5, 0.25}, 0)}, {bowTie, screen}), std::exp(-1.5)),
               1e-9);
    }

    void overlapsCanMultiplyTheirIndices() {
        Scene scene = openScene({aimedAt({}, 0)}, {block({{0, -1}, {1, 1}}, 1.2),
                                                   block({{0, -2}, {1, 2}}, 1.5), screen});
        scene.overlap = Overlap::Multiply;
        QBELOW(worstError(scene, 2 * 1.8 / (1.8 * 1.8 + 1)), 1e-8);
    }

    void twoSplittersPassTheirGeometricSeries() {
        const Coating splitter{0.7, 0.3, 0.3};
        QBELOW(worstError(lit(beam(-1), {Film{gate, splitter},
                                         Film{Line{{1, -1}, {1, 1}}, splitter}, screen}),
                          0.09 / (1 - 0.49)),
               1e-8);
    }

    void filterAndDichroicShareOutWhiteLight() {
        const Lamp lamp{.at = {-1, 0}, .colours = 308};
        const Trace filtered = trace(lit(lamp, {Film{gate, {0, 0, 0, {500, 577, true}}}, screen}));
        QNEAR(filtered.absorbedBy(1), 0.25, 1e-12);
        QNEAR(filtered.absorbedBy(0), 0.75, 1e-12);
        const Trace mirrored = trace(lit(lamp, {Film{gate, {1, 0, 0, {500, 577}}}, screen}));
        QNEAR(mirrored.ledger().escaped, 0.25, 1e-12);
        QNEAR(mirrored.absorbedBy(1), 0.75, 1e-12);
    }

    void polarisersPassHalfThenAllOrNothing() {
        const Line second{{1, -1}, {1, 1}};
        QBELOW(worstError(lit(beam(-1), {Film{gate, {0, 1, 0}}, Film{second, {0, 1, 0}}, screen}),
                          0.5),
               1e-12);
        QBELOW(
            worstError(lit(beam(-1), {Film{gate, {0, 1, 0}}, Film{second, {0, 0, 1}}, screen}), 0),
            1e-12);
    }

    void filmOnGlassLeavesItsRefraction() {
        Scene scene = openScene({aimedAt({}, 0)},
                                {Film{gate, {0, 0.5, 0.5}}, block({{0, -3}, {3, 3}}, 1.5), screen});
        QBELOW(worstError(scene, 0.5 * 0.96), 1e-12);
        scene.lasers = {aimedAt({}, 45)};
        QNEAR(degrees(angleOf(trace(scene)[2].direction)), 28.13, 0.005);
    }

    void lambertianLampSendsHalfItsPowerWithinThirtyDegrees() {
        const Lamp lamp{.wavelength = sodiumD, .spread = pi, .directions = 600, .lambertian = true};
        const double half = std::tan(pi / 6);
        QBELOW(worstError(lit(lamp, {Absorber{Line{{1, -half}, {1, half}}}}), 0.5), 1e-12);
    }

    void detectorSeesAPointSourceFallOffAsTheCosineSquared() {
        const Detection found =
            read(lit({.wavelength = sodiumD, .spread = 2 * pi, .directions = 40'000}, {}),
                 {{{1, 2}, {1, -2}}, 0.5});
        for (std::size_t bin = 0; bin < found.irradiance.size(); ++bin) {
            const double top = 2 - 0.5 * static_cast<double>(bin);
            QNEAR(found.irradiance[bin], (std::atan(top) - std::atan(top - 0.5)) / (2 * pi) / 0.5,
                  1e-4);
        }
    }

    void detectorCountsEachCrossingOnce() {
        const Line down{{2, 1}, {2, -1}};
        QNEAR(read(lit(beam(0), {screen}), {down}).power, 1, 1e-12);
        Scene glassy = lit(beam(0), {block({{2, -5}, {40, 5}}, 1.5, 2)});
        QNEAR(read(glassy, {down}).power, 1, 1e-12);
        QNEAR(read(glassy, {{{3, 1}, {3, -1}}}).power, 0.96 * std::exp(-2), 1e-12);
        const Scene folded = lit(beam(0), {Mirror{Line{{3, -1}, {3, 1}}, 0.25}});
        QNEAR(read(folded, {down, 1, Counting::Both}).power, 1.25, 1e-12);
        QNEAR(read(folded, {down, 1, Counting::Forward}).power, 1, 1e-12);
        QNEAR(read(folded, {down, 1, Counting::Net}).power, 0.75, 1e-12);
    }

    void whiteLightHasAFlatSpectrum() {
        const Detection found = read(openScene({{.at = {-1, 0}}}, {}), {gate});
        QNEAR(std::accumulate(found.spectrum.begin(), found.spectrum.end(), 0.0) *
                  Detection::spectralBin,
              1, 1e-12);
        for (int wavelength = 400; wavelength < 700; wavelength += 10)
            QNEAR(found.spectrum[(wavelength - 360) / 10], 1 / 308.0, 1e-12);
    }
};

const Listed<ElementsTest> listed("optics.elements");

} // namespace fanlight::tests::elements_test

#include "elements_test.moc"
