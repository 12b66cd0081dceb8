#include "optics/detector.h"
#include "optics/drawing/fan.h"
#include "optics/observer_table.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace fanlight::tests::finishes_test {

Film sheetAt(double x, Finish finish, Coating coating = {}) {
    return {Line{{x, -5}, {x, 5}}, coating, std::move(finish)};
}

Film polariser(double x, double axis) {
    return sheetAt(x, PolarisingSheet{radians(axis)});
}

Film plate(double x, double axis, double waves) {
    return sheetAt(x, Retarder{radians(axis), waves * sodiumD});
}

struct Leaving {
    double power = 0;
    Stokes light;
};

/// The brightest ray that escapes.
Leaving leaving(std::vector<Body> bodies, const Laser& laser = oneRay({}, 0)) {
    const Trace traced = trace(openScene({laser}, std::move(bodies)));
    Leaving best;
    for (std::size_t index = 0; index < traced.size(); ++index)
        if (traced[index].ending == Ending::Escaped && traced[index].power > best.power)
            best = {traced[index].power, traced.polarisationOf(index)};
    return best;
}

Detection read(const Scene& scene, const Line& line, double binSize) {
    return detect({line, binSize}, Geometry(scene), trace(scene));
}

class FinishesTest : public QObject {
    Q_OBJECT

private slots:
    void polarisersFollowMalussLaw() {
        for (const double angle : {0.0, 17.0, 45.0, 90.0, 133.0}) {
            const double square = std::pow(std::cos(radians(angle)), 2);
            QNEAR(leaving({polariser(1, 20), polariser(2, 20 + angle)}).power, square / 2, 1e-9);
            // The outer two are plain coatings.
            QNEAR(
                leaving({sheetAt(1, {}, {0, 1, 0}), polariser(2, angle), sheetAt(3, {}, {0, 0, 1})})
                    .power,
                square * (1 - square) / 2, 1e-9);
        }
    }

    void wavePlatesTurnAndRoundTheLight() {
        QNEAR(degrees(leaving({polariser(1, 0), plate(2, 20, 0.5)}).light.axis()), 40, 1e-9);
        const Stokes round = leaving({polariser(1, 45), plate(2, 0, 0.25)}).light;
        QNEAR(round.v, 1, 1e-12);
        for (const double waves : {0.1, 0.25, 0.7})
            QNEAR(leaving({polariser(1, 0), plate(2, 30, waves), polariser(3, 90)}).power,
                  std::pow(std::sin(radians(60)) * std::sin(pi * waves), 2) / 2, 1e-12);
    }

    void aSheetPassesItsOwnReflectionUnlessAQuarterWavePlateIsBetween() {
        const Mirror mirror{Line{{4, -1}, {4, 1}}};
        QNEAR(leaving({polariser(1, 30), mirror}).power, 0.5, 1e-12);
        QNEAR(leaving({polariser(1, 30), plate(2, 75, 0.25), mirror}).power, 0, 1e-12);
    }

    void totalReflectionShiftsThePhaseAsFresnelFound() {
        for (const double incidence : {45.0, 54.6, 70.0}) {
            // The ray starts in the glass, and is read as it leaves the first face.
            const Laser laser = aimedAt({0, 0}, 90 - incidence, 3);
            const Vec2 across = leftOf(directionAt(laser.angle)) * 0.2;
            const Vec2 middle = laser.at / 2;
            const Trace traced = trace(openScene(
                {laser},
                {block({{-20, -20}, {20, 0}}, 1.51),
                 Film{Line{middle - across, middle + across}, {}, PolarisingSheet{pi / 4}}}));
            const double sine = std::sin(radians(incidence));
            const double shift =
                2 * std::atan(std::cos(radians(incidence)) *
                              std::sqrt(sine * sine - 1 / (1.51 * 1.51)) / (sine * sine));
            QCOMPARE(traced[1].ending, Ending::TotallyReflected);
            // p lags s by less than it did, so the turn is negative.
            QNEAR(std::arg(traced.polarisationOf(2).coherence()), -shift, 1e-9);
        }
    }

    void aBareFaceTurnsTheAxisByFresnelsAmplitudes() {
        for (const double incidence : {30.0, 70.0}) {
            const Laser laser = aimedAt({0, 0}, incidence, 3);
            const Trace traced =
                trace(openScene({laser}, {block({{0, -20}, {20, 20}}, 1.5), polariser(-0.5, 45)}));
            const double in = radians(incidence);
            const double out = std::asin(std::sin(in) / 1.5);
            QCOMPARE(traced[2].birth, Birth::Reflected);
            QNEAR(std::tan(traced.polarisationOf(2).axis()),
                  -std::cos(in + out) / std::cos(in - out), 1e-9);
            QNEAR(std::tan(traced.polarisationOf(3).axis()), 1 / std::cos(in - out), 1e-9);
        }
    }

    void aGratingSendsOutEveryOrderAndLosesNothing() {
        for (const bool reflects : {false, true}) {
            for (const double incidence : {0.0, 25.0}) {
                const Trace traced = trace(
                    openScene({aimedAt({}, incidence)},
                              {sheetAt(0, Ruling{300}, reflects ? Coating{1, 0, 0} : Coating{})}));
                const double step = sodiumD * 300e-6;
                const double sine = std::sin(radians(incidence));
                QCOMPARE(traced.size() - 1, std::size_t(std::floor((1 - sine) / step) +
                                                        std::floor((1 + sine) / step) + 1));
                for (const Segment ray : traced) {
                    QNEAR(ray.direction.y, sine + ray.order * step, 1e-12);
                    QCOMPARE(ray.direction.x < 0, reflects && ray.depth == 1);
                }
                QNEAR(traced.ledger().escaped, 1, 1e-12);
            }
        }
        const Trace wet = trace(openScene(
            {aimedAt({}, 0)}, {block({{-9, -9}, {9, 9}}, 1.5), sheetAt(0, Ruling{2000})}));
        QNEAR(wet[3].direction.y, sodiumD * 2000e-6 / 1.5, 1e-12);
    }

    void whiteLightLeavesAGratingAsUnbrokenSpectra() {
        const Scene scene = openScene({Laser{.at = {-1, 0}}}, {sheetAt(0, Ruling{500})});
        Strokes strokes;
        addFans(Geometry(scene), scene.lasers[0], scene.limits, {}, strokes);
        const Detection found = read(scene, {{10, 0}, {10, 4}}, 0.02);
        for (int nm = 405; nm < 700; nm += 3) {
            const double sine = nm * 500e-6;
            QVERIFY(std::ranges::any_of(strokes.wedges, [&](const Wedge& wedge) {
                return (unit(wedge.first.to).y - sine) * (unit(wedge.second.to).y - sine) <= 0;
            }));
            QVERIFY(found.irradiance[std::size_t(10 * std::tan(std::asin(sine)) / 0.02)] > 0.05);
        }
    }

    void aMattSurfaceScattersItsOwnColourByLambertsLaw() {
        const Spectrum red{{{570, 0.1}, {600, 0.8}}};
        for (const double wavelength : {500.0, 650.0}) {
            Scene scene = openScene({}, {Film{Line{{0, -0.01}, {0, 0.01}}, {1, 0, 0}, Matt{red}}});
            scene.lamps = {{.at = {-0.5, 0.5},
                            .angle = -pi / 4,
                            .wavelength = wavelength,
                            .width = 0.002,
                            .places = 200}};
            const double reflectance = wavelength > 600 ? 0.8 : 0.1;
            QNEAR(trace(scene).absorbedBy(0), 1 - reflectance, 1e-12);
            for (const double angle : {15.0, 30.0, 60.0}) {
                const double half = 10 * std::tan(radians(angle));
                QNEAR(read(scene, {{-10, -half}, {-10, half}}, 1).power,
                      reflectance * std::sin(radians(angle)), 2e-3);
            }
        }
    }

    void tintedGlassAndFiltersAbsorbByWavelength() {
        for (const double wavelength : {450.0, 550.0, 650.0}) {
            Laser laser = oneRay({}, 0);
            laser.wavelength = wavelength;
            const Spectrum slope{{{400, 0}, {700, 0.9}}};
            const double value = 0.003 * (wavelength - 400);
            QNEAR(leaving({Glass{outlineOf(Box{{1, -1}, {3, 1}}), {}, true, slope}}, laser).power,
                  std::exp(-2 * value), 1e-12);
            QNEAR(leaving({sheetAt(1, Tint{slope})}, laser).power, value, 1e-12);
        }
    }

    // The CIE publishes these chromaticities for illuminants D65 and A.
    void sunlightAndAFilamentHaveTheirPublishedColours() {
        const auto colourOf = [](const Spectrum& spectrum) {
            Xyz sum;
            for (const Ray& ray : raysOf(Lamp{.colours = 308, .spectrum = spectrum}).rays) {
                const Xyz seen = observeByTable(ray.wavelength);
                sum = {sum.x + seen.x * ray.weight, sum.y + seen.y * ray.weight,
                       sum.z + seen.z * ray.weight};
            }
            return chromaticity(sum);
        };
        QBELOW(distance(colourOf(sunlight()), {0.3127, 0.3290}), 1e-3);
        QBELOW(distance(colourOf(blackBody(2856)), {0.4476, 0.4074}), 1e-3);
        QNEAR(std::ranges::max(blackBody(5000).points, {}, &Vec2::y).x, 2.8978e6 / 5000, 2.1);
    }

    void hydrogenGivesBalmersLinesAndNothingBetween() {
        const Scene scene = openScene({Laser{.spectrum = hydrogenLines()}}, {});
        const Trace traced = trace(scene);
        QCOMPARE(traced.size(), 4U);
        QNEAR(traced.emitted(), 1, 1e-12);
        for (int level = 6; const Segment ray : traced) {
            QNEAR(ray.wavelength, 364.506 * level * level / (level * level - 4), 0.2);
            --level;
        }
        QCOMPARE(std::ranges::count_if(read(scene, {{1, -1}, {1, 1}}, 1).spectrum,
                                       [](double it) { return it > 0; }),
                 4);
    }

    void aBeamThroughAnApertureReadsAsAFlatBand() {
        const Scene walls =
            openScene({}, {Absorber{Line{{1, 0.4}, {1, 9}}}, Absorber{Line{{1, -0.4}, {1, -9}}}});
        std::vector<Scene> scenes(5, walls);
        scenes[0].lamps = {{.wavelength = 532, .width = 2, .places = 10}};
        scenes[1].lamps = {{.width = 2, .places = 25, .spectrum = sodiumLines()}};
        scenes[2].lamps = {{.width = 2, .places = 3}};
        scenes[3].lasers = {{.wavelength = 532, .waist = 1}};
        scenes[4].lasers = {{.waist = 1}};
        for (const Scene& scene : scenes) {
            const Detection found = read(scene, {{2, -1}, {2, 1}}, 0.01);
            double area = 0;
            for (int bin = 0; bin < 200; ++bin) {
                area += 0.01 * found.irradiance[bin];
                if (std::abs(bin - 99.5) < 30 || std::abs(bin - 99.5) > 48)
                    QNEAR(found.irradiance[bin], std::abs(bin - 99.5) < 30 ? 0.5 : 0, 1e-6);
            }
            QNEAR(area, found.power, 1e-9);
        }
    }

    void theLedgerClosesWithEveryFinishInAJumble() {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Scene scene = curvedScene(seed);
            scene.limits.maxSegments = 4000;
            Random random(seed);
            const auto line = [&] {
                return Line{anywhereIn(scene.bounds.box, random),
                            anywhereIn(scene.bounds.box, random)};
            };
            std::get<Glass>(scene.bodies[0]).tint = sunlight();
            scene.bodies.insert(scene.bodies.end(),
                                {Film{line(), {}, Ruling{400}},
                                 Film{line(), {1, 0, 0}, Matt{{{{400, 0.2}, {700, 0.9}}}}},
                                 Film{line(), {}, PolarisingSheet{1}},
                                 Film{line(), {}, Retarder{2, 300}}});
            scene.lasers[0].spectrum = seed % 2 == 0 ? mercuryLines() : whiteLed();
            const Trace traced = trace(scene);
            QNEAR(traced.ledger().total(), traced.emitted(), 1e-10);
            for (std::size_t index = 0; index < traced.size(); ++index)
                QBELOW(traced.polarisationOf(index).degree(), 1 + 1e-9);
        }
    }
};

const Listed<FinishesTest> listed("optics.finishes");

} // namespace fanlight::tests::finishes_test

#include "finishes_test.moc"
