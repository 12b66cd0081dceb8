#include "optics/drawing/strokes.h"
#include "tests/support/ray_optics.h"
#include "tests/support/suite.h"

namespace fanlight::tests::ray_optics_test {

using namespace optics;

class RayOpticsTest : public QObject {
    Q_OBJECT

private slots:
    void sourcesKeepTheirRaysAndPowers() {
        const Scene scene = imported("{type: 'Beam', p1: (0, 0), p2: (0, 104), brightness: '0.02'},"
                                     "{type: 'PointSource', x: 0, y: 10},"
                                     "{type: 'AngleSource', p1: (0, 0), p2: (1, 0), emisAngle: 20, "
                                     "symmetric: false, brightness: 0.01},"
                                     "{type: 'Beam', p1: (0, 0), p2: (0, 10), emisAngle: 20, "
                                     "lambert: true, brightness: 0.03}")
                                .scene;
        const Bundle beam = raysOf(scene.lamps.at(0));
        QCOMPARE(beam.rays.size(), 10U);
        QNEAR(beam.rayPower, 0.2, 1e-12);
        QBELOW(distance(beam.rays.back().origin, {0, -5}) +
                   distance(beam.rays[0].direction, {1, 0}),
               1e-12);

        const Bundle point = raysOf(scene.lamps.at(1));
        QCOMPARE(point.rays.size(), 50U);
        QNEAR(point.rayPower, 1, 1e-12);
        QBELOW(distance(point.rays[0].origin, {0, -10}) +
                   distance(point.rays[0].direction, {0, -1}),
               1e-12);

        const Bundle cone = raysOf(scene.lamps.at(2));
        QCOMPARE(cone.rays.size(), 3U);
        QNEAR(degrees(angleOf(cone.rays[0].direction)), -14.4, 1e-9);
        QNEAR(scene.lamps.at(3).power, 0.1 * (1 + 2 * std::cos(radians(7.2))), 1e-12);
    }

    void otherColourModesAddRaysRatherThanCapThem() {
        const QString sources =
            "{type: 'Beam', p1: (0, 0), p2: (0, 40), brightness: 0.3},"
            "{type: 'PointSource', x: 0, y: 0, brightness: 0.2},"
            "{type: 'AngleSource', p1: (0, 0), p2: (1, 0), emisAngle: 90, brightness: 0.4},"
            "{type: 'PointSource', x: 0, y: 0, brightness: 0.05},"
            "{type: 'Beam', p1: (0, 0), p2: (0, 40), emisAngle: 20, brightness: 0.25}";
        // The density rises to each brightness, but for the last two, whose rays are faint enough.
        const std::array<std::pair<std::size_t, double>, 5> expected{
            {{12, 1}, {100, 1}, {50, 1}, {50, 0.5}, {12, 2.5 / 3}}};
        const Scene scene = imported(sources, "colorMode: 'reinhard',").scene;
        for (std::size_t i = 0; const auto& [rays, power] : expected) {
            const Bundle bundle = raysOf(scene.lamps.at(i++));
            QCOMPARE(bundle.rays.size(), rays);
            QNEAR(bundle.rayPower, power, 1e-9);
        }
        QNEAR(imported(sources, "colorMode: 'default',").scene.lamps.at(0).power, 4, 1e-12);
    }

    void theImageModesHaveADensityOfTheirOwn() {
        const auto raysIn = [](const char* settings) {
            return imported("{type: 'Beam', p1: (0, 0), p2: (0, 40)}", settings)
                .scene.lamps.at(0)
                .places;
        };
        QCOMPARE(raysIn("mode: 'images', rayModeDensity: 0.2,"), 40);
        QCOMPARE(raysIn("mode: 'observer', imageModeDensity: 2,"), 80);
        QCOMPARE(raysIn("mode: 'extended', imageModeDensity: 2,"), 4);
    }

    void aSingleRayIsNeverCapped() {
        QNEAR(passedBy("{type: 'SingleRay', p1: (0, 9), p2: (1, 9), brightness: 7}"), 8, 1e-12);
    }

    void everyVisibleWavelengthIsDrawnBrightlyInItsOwnHue() {
        const auto fluxAt = [](double wavelength) {
            const Scene scene =
                imported(QString("{type: 'SingleRay', p1: (0, 0), p2: (1, 0), wavelength: %1}")
                             .arg(wavelength),
                         "simulateColors: true,")
                    .scene;
            Strokes strokes;
            addLines(Geometry(scene), scene.lasers.at(0), scene.limits, strokes);
            return strokes.lines.at(0).flux;
        };
        for (int wavelength = 380; wavelength <= 780; wavelength += 5) {
            const Rgb flux = fluxAt(wavelength);
            QVERIFY2(flux.largest() > fluxAt(540).largest() / 4, QByteArray::number(wavelength));
            QVERIFY(wavelength < 630 || flux.r > 5 * (flux.g + flux.b));
            QVERIFY(wavelength > 450 || flux.b > flux.r + flux.g);
        }
    }

    void raysThatAlmostCoincideEscapeWhole() {
        // They span so little that the world's edge is within the tracer's margin of itself.
        for (int step = 1; step <= 200; ++step) {
            scene::Document document =
                imported("{type: 'SingleRay', p1: (0, 40), p2: (50, 45)}").document;
            document.parts.push_back(document.parts[0]);
            document.parts[1].shift(Vec2{-0.4, 1} * (step * 1e-12));
            const scene::Measurement measured(document);
            QVERIFY(measured.traced.emitted() > 0);
            QNEAR(measured.traced.ledger().escaped, measured.traced.emitted(), 1e-12);
        }
    }

    void glassMultipliesAndDispersesByPlainCauchy() {
        const auto through = [](double n) { return 2 * n / (n * n + 1); };
        QNEAR(passedBy(slab("")), through(1.5), 1e-5);
        QNEAR(passedBy(slab("") + "," + slab(", refIndex: 1.2")), through(1.8), 1e-5);
        QNEAR(passedBy(slab(", cauchyB: 0.1"), "simulateColors: true,", 500), through(1.9), 1e-5);
        QNEAR(passedBy(slab(", partialReflect: false")), 1, 1e-12);
        QNEAR(passedBy("{type: 'CircleGlass', p1: (100, 0), p2: (100, 30)}"), through(1.5), 1e-5);
        QNEAR(passedBy("{type: 'SphericalLens', path: [(100, -50), {x: 110, y: 0, arc: true}, "
                       "(100, 50)]}"),
              through(1.5), 1e-5);
        QNEAR(passedBy("{type: 'PlaneGlass', p1: (100, 10), p2: (100, 0)}"), 0.96, 1e-12);
    }

    void filtersActOnlyInTheirBandAndOnlyWithColours() {
        for (const char* type : {"Mirror", "Blocker"}) {
            const QString part =
                QString("{type: '%1', p1: (90, -9), p2: (99, 9), filter: true, wavelength: 600")
                    .arg(type);
            QNEAR(passedBy(part + "}", "simulateColors: true,", 610), 0, 1e-12);
            QNEAR(passedBy(part + "}", "simulateColors: true,", 611), 1, 1e-12);
            QNEAR(passedBy(part + ", invert: true}", "simulateColors: true,", 611), 0, 1e-12);
            QNEAR(passedBy(part + "}", "", 611), 0, 1e-12);
        }
        QNEAR(passedBy("{type: 'BeamSplitter', p1: (90, -9), p2: (99, 9), transRatio: 0.3}"), 0.3,
              1e-12);
    }

    void aperturesAndBlockersStopLight() {
        QNEAR(passedBy("{type: 'Aperture', p1: (9, -50), p2: (9, 20), p3: (9, -1), p4: (9, 5)}"), 1,
              1e-12);
        QNEAR(passedBy("{type: 'Aperture', p1: (9, -50), p2: (9, 20), p3: (9, 1), p4: (9, 5)}"), 0,
              1e-12);
        QNEAR(passedBy("{type: 'CircleBlocker', p1: (90, 5), p2: (90, 15)}"), 0, 1e-12);
    }

    void curvedAndIdealMirrorsKeepTheirFocus() {
        for (const char* mirror :
             {"{type: 'ParabolicMirror', p1: (99, -20), p2: (99, 20), p3: (100, 0)}",
              "{type: 'ArcMirror', p1: (60, -120), p2: (60, 120), p3: (100, 0)}",
              "{type: 'IdealMirror', p1: (100, -20), p2: (100, 20)}"}) {
            const Segment back = trace(
                imported(QString("{type: 'SingleRay', p1: (0, 0.01), p2: (1, 0.01)},") + mirror)
                    .scene)[1];
            QNEAR(back.from.x - back.direction.x * back.from.y / back.direction.y, 0, 1e-5);
        }
    }

    void crossingADetectorCountsTowardTheDepth() {
        QNEAR(passedBy(slab(""), "maxRayDepth: 3,"), 0.96 * 0.96, 1e-12);
        QNEAR(passedBy(slab(""), "maxRayDepth: 2,"), 0, 1e-12);
    }

    void aDepthOfNullOrPastOurLimitIsNoLimit() {
        for (const char* depth : {"maxRayDepth: null,", "maxRayDepth: 1e9,"})
            QNEAR(passedBy(slab(""), depth), 3 / 3.25, 1e-5);
    }

    void unfinishedGlassIsLeftOut() {
        for (const char* type : {"Glass", "SphericalLens"}) {
            const auto loaded = imported(slab(", notDone: true").replace("Glass", type));
            QVERIFY(loaded.document.parts.empty());
            QCOMPARE(loaded.warnings, QStringList());
        }
        QNEAR(passedBy(slab(", notDone: false")), 3 / 3.25, 1e-5);
    }

    void aFaultInHowSomethingLooksLosesNothingElse() {
        const auto loaded = imported(
            "{type: 'TextLabel', x: 0, y: 0, text: 'A', alignment: 'centre'},"
            "{type: 'TextLabel', x: 0, y: 0, text: 'B', alignment: 'middle', fontSize: null},"
            "{type: 'LineArrow', p1: (0, 0), p2: (1, 1), arrow: 'on'}, {type: 'CropBox', p1: (0, "
            "0)}",
            "name: 7, showRayArrows: 'yes',");
        QCOMPARE(loaded.document.parts.size(), 3U);
        QCOMPARE(std::get<scene::Label>(loaded.document.parts[0].kind).align,
                 scene::Label::Align::Centre);
        QCOMPARE(loaded.warnings.size(), 6);
        for (int i = 0;
             const char* key : {"name", "showRayArrows", "fontSize", "alignment", "arrow", "p4"})
            QVERIFY2(loaded.warnings[i++].contains(key), key);
    }

    void annotationsAndFramingCarryOver() {
        const auto loaded =
            imported("{type: 'TextLabel', x: 1, y: 2, text: 'A {{key}}'}, {type: 'TextLabel', x: "
                     "1, y: 2, text: '{{key}}'},"
                     "{type: 'LineArrow', p1: (0, 0), p2: (1, 1), arrow: true}, {type: 'Ruler', "
                     "p1: (0, 0), p2: (1, 1)},"
                     "{type: 'Protractor', p1: (0, 0), p2: (3, 4)}, {type: 'Drawing', strokes: "
                     "[[0, 0, 1, 1], [5, 5, 6, 7]]},"
                     "{type: 'Handle'}, {type: 'CropBox', p1: (0, 0), p4: (40, 30)}",
                     "mode: 'extended',");
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.document.parts.size(), 6U);
        QCOMPARE(std::get<scene::Label>(loaded.document.parts[0].kind).text, "A ");
        QVERIFY(loaded.document.view == (Box{{0, -30}, {40, 0}}));
        QVERIFY(loaded.document.display.extended);
        QVERIFY(scene::parseScene(scene::writeScene(loaded.document), {}).document ==
                loaded.document);
    }

    void whatIsLeftOutIsNamed() {
        const auto loaded = imported("{type: 'Teapot'}, {type: 'Mirror', p1: (0, 0), p2: (0, 0)},"
                                     "{type: 'Mirror', p1: (0, 0), p2: (0, 1), shine: 3}",
                                     "backgroundImage: 'a.png',");
        QCOMPARE(loaded.document.parts.size(), 1U);
        QCOMPARE(loaded.warnings.size(), 4);
        for (int i = 0; const char* word :
                        {"backgroundImage", "Teapot is left out", "Mirror is left out", "shine"})
            QVERIFY2(loaded.warnings[i++].contains(word), word);
    }

    void excessIsRefused() {
        QVERIFY(refusalOf([] {
                    return imported("{type: 'PointSource', x: 0, y: 0}",
                                    "rayModeDensity: 4000000,");
                }).contains("objs[0]: takes the scene past its limit"));
        QVERIFY(refusalOf([] {
                    return scene::parseScene(R"({"version": 6, "objs": []})", "a");
                }).contains("version 5"));
    }
};

const Listed<RayOpticsTest> listed("scene.ray_optics");

} // namespace fanlight::tests::ray_optics_test

#include "ray_optics_test.moc"
