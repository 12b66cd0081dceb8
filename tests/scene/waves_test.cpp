#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"
#include "optics/waves/wave_solver.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

namespace fanlight::tests::waves_test {

using namespace scene;
using optics::pi, optics::SteadyWave;

// Lengths are in wavelengths: 500 nm, stretched twice, on a bench in micrometres.
const QString green = "'wavelength': 500";

Document tank(const QString& objects, const Box& box, bool isP = false) {
    Document document = benchOf(objects, "um");
    document.bounds = optics::Bounds{box};
    document.waves = {.stretch = 2, .isP = isP};
    return document;
}

SteadyWave solved(const Document& document, double resolution = 12, int layer = 16) {
    const WaveDetail detail{resolution, resolution, 1e9, 1e9, layer, 3e-3, 12};
    return solveWaves(planWaves(document, {}, detail).setup.value(), detail).finish();
}

double powerThrough(const SteadyWave& wave, Vec2 from, Vec2 to) {
    return detect({{from, to}}, wave).power;
}

/// A beam that is aimed at the origin.
QString beam(double angle, double run, double waist) {
    const Vec2 at = directionAt(radians(angle)) * -run;
    return QString("{'type': 'laser', 'at': [%1, %2], 'angle': %3, 'waist': %4, %5}")
        .arg(at.x)
        .arg(at.y)
        .arg(angle)
        .arg(waist)
        .arg(green);
}

QString layer(double from, double to, double index) {
    return QString(", {'type': 'slab', 'at': [%1, 0], 'width': %2, 'height': 200, 'material': "
                   "{'n': %3}}")
        .arg((from + to) / 2, 0, 'g', 12)
        .arg(to - from, 0, 'g', 12)
        .arg(index);
}

/// The field that a cylinder scatters from a plane wave along x, by the Bessel series.
std::complex<double> scatteredByACylinder(Vec2 point, double radius, double index, bool isP) {
    const auto j = [](int m, double x) {
        return std::cyl_bessel_j(std::abs(m), x) * (m < 0 ? -1 : 1);
    };
    const auto h = [&](int m, double x) {
        return std::complex(j(m, x), std::cyl_neumann(std::abs(m), x) * (m < 0 ? -1 : 1));
    };
    const double x = 2 * pi * radius;
    std::complex<double> field;
    for (int m = 0; m < 20; ++m) {
        const double inside = (isP ? 1 / index : index) *
                              (j(m - 1, index * x) - j(m + 1, index * x)) / j(m, index * x);
        const std::complex scattered = -(j(m - 1, x) - j(m + 1, x) - inside * j(m, x)) /
                                       (h(m - 1, x) - h(m + 1, x) - inside * h(m, x));
        field += (m == 0 ? 1.0 : 2.0) * std::polar(1.0, m * pi / 2) * scattered *
                 h(m, 2 * pi * length(point)) * std::cos(m * angleOf(point));
    }
    return field;
}

class WavesTest : public QObject {
    Q_OBJECT

private slots:
    void facesAndLayersPassWhatTheirFormulasSay_data() {
        QTest::addColumn<QString>("glass");
        QTest::addColumn<double>("angle");
        QTest::addColumn<bool>("isP");
        QTest::addColumn<double>("passed");
        QTest::newRow("head-on") << layer(0, 9, 1.5) << 0.0 << false << 0.960;
        QTest::newRow("45°, s") << layer(0, 9, 1.5) << 45.0 << false << 0.908;
        QTest::newRow("Brewster") << layer(0, 9, 1.5) << 56.3 << true << 1.0;
        QTest::newRow("coated") << layer(0, 9, 1.5) + layer(-0.25 / 1.225, 0, 1.225) << 0.0 << true
                                << 1.0;
        QTest::newRow("quarter wave") << layer(0, 0.25 / 1.5, 1.5) << 0.0 << false << 0.852;
        QTest::newRow("half wave") << layer(0, 0.5 / 1.5, 1.5) << 0.0 << false << 1.0;
        QTest::newRow("gap of 0.1")
            << layer(-20, 0, 1.5) + layer(0.1, 9, 1.5) << 60.0 << false << 0.769;
        QTest::newRow("gap of 0.25")
            << layer(-20, 0, 1.5) + layer(0.25, 9, 1.5) << 60.0 << false << 0.254;
    }

    void facesAndLayersPassWhatTheirFormulasSay() {
        QFETCH(QString, glass);
        QFETCH(double, angle);
        QFETCH(bool, isP);
        QFETCH(double, passed);
        // The whole width of a slanted beam must start before the face, and land on it.
        const double waist = angle == 0 ? 2 : angle < 60 ? 3 : 2.2;
        const double run = 1 + 1.8 * waist * std::tan(radians(angle));
        const double side = 1.8 * waist / std::cos(radians(angle));
        const Box box{
            {-0.5 - run * std::cos(radians(angle)) - 1.8 * waist * std::sin(radians(angle)),
             -run * std::sin(radians(angle)) - 1.8 * waist * std::cos(radians(angle))},
            {1.1, side + 1.5}};
        const SteadyWave wave =
            solved(tank(beam(angle, run, waist) + glass, box, isP), angle == 0 ? 20 : 14);
        QVERIFY(wave.isSettled);
        QNEAR(powerThrough(wave, {0.6, box.min.y}, {0.6, box.max.y}), passed, 0.01);
    }

    void aPointSourceLightsAScreenWithNoRippleAndLosesNoPower() {
        const SteadyWave wave =
            solved(tank("{'type': 'point', 'at': [0.013, 0], 'power': 2, " + green + "}",
                        {{-2, -9}, {4, 9}}),
                   12, 32);
        const optics::Detection found = detect({{{3.013, -8}, {3.013, 8}}, 0.1}, wave);
        for (int bin = 0; bin < 160; ++bin)
            QNEAR(found.irradiance[bin] * pi * (9 + std::pow(0.1 * bin - 7.95, 2)) / 3, 1, 0.01);
        double total = 0;
        for (std::size_t side = 0; side < 4; ++side) {
            const Line line = outlineOf(Box{{-1.3, -2}, {2, 1.7}}).side(side);
            total += powerThrough(wave, line.from, line.to);
        }
        QNEAR(total, 2, 0.004);
    }

    void aGaussianBeamSpreadsAsItShouldAndGoesOneWay() {
        const SteadyWave wave = solved(tank(beam(0, 0, 2), {{-1, -9}, {21, 9}}), 8);
        for (const double z : {1.0, 10.0, 20.0}) {
            const double width = 2 * std::hypot(1, z / (pi * 4));
            QNEAR(powerThrough(wave, {z, -width / 2}, {z, width / 2}),
                  std::erf(1 / std::numbers::sqrt2), 0.01);
        }
        QNEAR(powerThrough(wave, {10, -9}, {10, 9}), 1, 0.005);
        QBELOW(powerThrough(wave, {-0.9, -9}, {-0.9, 9}), 1e-3);
    }

    void theGridAndTheRaysAgreeOnThinPlates() {
        for (const double gap : {0.25, 0.4, 0.5}) {
            const QString objects =
                QString("{'type': 'beam', 'at': [-1, 0], 'angle': 0, 'width': 12, %1}, {'type': "
                        "'slab', 'at': [0, 0], 'width': 0.125, 'height': 40, "
                        "'material': {'n': 2}}, {'type': 'slab', 'at': [%2, 0], 'width': 0.125, "
                        "'height': 40, 'material': {'n': 2}}")
                    .arg(green)
                    .arg(0.125 + gap);
            const optics::Detector behind{{{2, -9}, {2, 9}}};
            const scene::Measurement rays(
                tank(QString(objects).replace("500", "1000"), {{-2, -9}, {3, 9}}));
            QNEAR(detect(behind, solved(tank(objects, {{-2, -9}, {3, 9}}), 32)).power,
                  rays.read(behind).found.power, 0.02);
        }
    }

    void twoSlitsAgreeWithTheRaysAndAreSymmetric() {
        const QString objects = "{'type': 'beam', 'at': [-1, 0], 'angle': 0, 'width': 9, " + green +
                                "}, {'type': 'slits', 'at': [0, 0], 'width': 40, 'count': 2, "
                                "'slitWidth': 1.5, 'spacing': 4}";
        const optics::Detector screen{{{14, -9}, {14, 9}}, 0.1};
        const optics::Detection found = detect(screen, solved(tank(objects, {{-2, -9}, {15, 9}})));
        scene::Document rays = tank(QString(objects).replace("500", "1000"), {{-2, -9}, {15, 9}});
        rays.waves.on = false;
        const std::vector<double> formula = scene::Measurement(rays).read(screen).found.irradiance;
        for (int bin = 0; bin < 180; ++bin) {
            QNEAR(found.irradiance[bin] / found.irradiance[179 - bin], 1, 1e-3);
            QNEAR(found.irradiance[bin] / found.irradiance[90], formula[bin] / formula[90], 0.04);
        }
        // The first dark fringe is where the paths differ by half a wavelength.
        const auto dark =
            std::min_element(found.irradiance.begin() + 90, found.irradiance.begin() + 125) -
            found.irradiance.begin();
        const Vec2 place{14, 0.1 * static_cast<double>(dark) - 8.95};
        QNEAR(distance(place, {0, -2}) - distance(place, {0, 2}), 0.5, 0.03);
    }

    void aGlassDiscMatchesTheBesselSeriesAndTheErrorFallsWithTheCell() {
        for (const bool isP : {false, true}) {
            const QString source = beam(0, 1.7, 6);
            const Box box{{-2, -14}, {1.5, 14}};
            const auto errorAt = [&](double resolution) {
                const SteadyWave wave =
                    solved(tank(source + ", {'type': 'glass', 'center': [0, 0], 'radius': 0.5, "
                                         "'material': {'n': 1.5}}",
                                box, isP),
                           resolution);
                const SteadyWave empty = solved(tank(source, box, isP), 1.5 * resolution);
                double squares = 0;
                for (int i = 0; i < 24; ++i) {
                    const Vec2 point = directionAt(pi * (i + 0.5) / 24) * 1.2;
                    squares += std::norm((wave.phasorAt(point) - empty.phasorAt(point)) /
                                             empty.phasorAt({}) -
                                         scatteredByACylinder(point, 0.5, 1.5, isP)) /
                               24;
                }
                return std::sqrt(squares);
            };
            const double fine = errorAt(20);
            QBELOW(fine, 0.01);
            // About 0.003 of each error does not fall with the cell.
            QBELOW(fine, errorAt(10) / 2);
        }
    }

    void mirrorsReflectTheirShareAndAbsorbersNothing() {
        for (const bool isP : {false, true}) {
            for (const auto& [wall, kept] : {std::pair("'absorber'", 1.0),
                                             {"'mirror'", 0.0},
                                             {"'mirror', 'reflectance': 0.6", 0.4}}) {
                const SteadyWave wave = solved(
                    tank(beam(0, 2, 2) +
                             QString(", {'type': %1, 'points': [[0.03, -9], [0.03, 9]]}").arg(wall),
                         {{-2.5, -4.5}, {1, 4.5}}, isP));
                QNEAR(powerThrough(wave, {-1, -4.5}, {-1, 4.5}), kept, 0.01);
                QBELOW(powerThrough(wave, {0.5, -4.5}, {0.5, 4.5}), 1e-9);
                if (kept == 1)
                    QNEAR(powerThrough(wave, {0.03, -4.5}, {0.03, 4.5}), 1, 0.01);
            }
        }
    }

    void glassAbsorbsByBeersLaw() {
        const SteadyWave wave =
            solved(tank(beam(0, 1, 2) + ", {'type': 'half-plane', 'at': [0, 0], 'angle': 90, "
                                        "'material': {'n': 1, 'absorption': 0.4}}",
                        {{-1.5, -4.5}, {3, 4.5}}));
        QNEAR(powerThrough(wave, {2.5, -4.5}, {2.5, 4.5}), std::exp(-1), 0.01);
    }

    void nothingBlowsUpWhereverPartsLie() {
        optics::Random random(18);
        for (int trial = 0; trial < 10; ++trial) {
            Document document = tank("{'type': 'point', 'at': [0, 0], " + green + "}",
                                     Box{}.grown(2), trial % 2 == 0);
            document.bounds->edge = trial % 5 == 0 ? optics::Edge::Mirror : optics::Edge::Open;
            for (const char16_t* id : {u"prism", u"disc", u"concave", u"surface", u"circular",
                                       u"absorber", u"aperture", u"slits"}) {
                Element& part = document.parts.emplace_back(offerNamed(id));
                part.enlarge(random.between(0.01, 0.8));
                part.turn({}, random.whole(0, 1) * random.between(0, 360));
                part.shift(Vec2{1.0 * random.whole(-8, 8), 1.0 * random.whole(-8, 8)} / 4);
                for (const Field& field : part.fields())
                    if (field.parameter.id == u"material")
                        field.edit(random.whole(0, 6));
            }
            optics::WaveSolver solver(planWaves(document, {}, thumbnailDetail).setup.value(),
                                      optics::WaveSolver::Signal::Pulse);
            const auto strongestAt = [&](double periods) {
                while (solver.periods() < periods)
                    solver.step();
                double sum = 0;
                for (const float value : solver.lattice().now)
                    sum += double{value} * value;
                return sum;
            };
            const double early = strongestAt(3) + strongestAt(3.25);
            QBELOW(strongestAt(120), 20 * early);
        }
    }

    void aPassOfManyStepsGivesTheSameFieldInAnyOrderOfBands() {
        // The source is on a seam, and the glass lies across it.
        const Document document =
            tank("{'type': 'point', 'at': [0, 0], " + green +
                     "}, {'type': 'glass', 'center': [0.6, 0], 'radius': 0.4, 'material': 'water'}",
                 {{-1, -8}, {1, 8}}, true);
        const optics::WaveSetup setup = planWaves(document, {}, commandDetail).setup.value();
        std::array solvers{optics::WaveSolver(setup), optics::WaveSolver(setup),
                           optics::WaveSolver(setup)};
        constexpr int steps = 701;
        for (int step = 0; step < steps; ++step)
            solvers[0].step();
        solvers[1].step(steps);
        int bands = 0;
        solvers[2].step(steps, [&](int count, const std::function<void(int)>& task) {
            for (int band = bands = count; band-- > 0;)
                task(band);
        });
        const optics::CellValues& wanted = solvers[0].lattice().now;
        const optics::CellValues& got = solvers[1].lattice().now;
        QVERIFY(bands > 1);
        QVERIFY(got == solvers[2].lattice().now);
        double worst = 0;
        for (std::size_t cell = 0; cell < got.size(); ++cell)
            worst = std::max(worst, std::abs(double{got[cell]} - wanted[cell]));
        QBELOW(worst, 1e-5 * std::ranges::max(wanted));
    }

    void whatCannotBeSolvedIsRefusedWithWhatToChange() {
        const auto problemOf = [](const QString& objects, double size = 5) {
            return planWaves(tank(objects, Box{}.grown(size)), {}, windowDetail).problem;
        };
        QVERIFY(problemOf(beam(0, 1, 1) +
                          ", {'type': 'ideal-lens', 'points': [[0, -1], [0, 1]], 'focalLength': 2}")
                    .contains("Use a glass lens"));
        QVERIFY(problemOf(beam(0, 1, 1) + ", {'type': 'point', 'at': [0, 0], 'wavelength': 600}")
                    .contains("one wavelength"));
        QVERIFY(problemOf(beam(0, 0, 1), 0.2).contains("less than one wavelength"));
        Document large = tank(beam(0, 1, 1), Box{}.grown(4000));
        const WavePlan plan = planWaves(large, {}, windowDetail);
        QVERIFY(plan.problem.contains("Stretch"));
        large.waves.stretch = suggestStretch(plan);
        QVERIFY(planWaves(large, {}, windowDetail).setup);
    }
};

const Listed<WavesTest> listed("scene.waves");

} // namespace fanlight::tests::waves_test

#include "waves_test.moc"
