#include "model/scene/formulas/formula.h"
#include "model/scene/formulas/units.h"
#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"
#include "model/scene/ray_optics/latex.h"
#include "tests/support/benches.h"
#include "tests/support/suite.h"

// Ordinary set-ups, in files that choose nothing about how they are traced.
namespace fanlight::tests::defaults_test {

using namespace scene;
using optics::pi;

LoadedScene parsed(QString text) {
    return parseScene(text.replace('\'', '"').toUtf8(), "test");
}

Document plain(const QString& objects, const char* more = "'version': 2, 'unit': 'mm'") {
    return parsed(QString("{'format': 'fanlight-scene', %1, 'objects': [%2]}").arg(more, objects))
        .document;
}

optics::Detection reading(const Document& document) {
    const Measurement measured(document);
    if (std::abs(measured.traced.ledger().total() / measured.traced.emitted() - 1) > 1e-9)
        qFatal("The ledger does not close");
    return measured.readings.at(0).found;
}

QString across(const char* type, double x, const QString& more = {}, double half = 9) {
    return QString(", {'type': '%1', 'points': [[%2, -%3], [%2, %3]]%4}")
        .arg(type)
        .arg(x)
        .arg(half)
        .arg(more.isEmpty() ? more : ", " + more);
}

QString between(Vec2 a, Vec2 b) {
    return QString::asprintf("'points': [[%.14g, %.14g], [%.14g, %.14g]]", a.x, a.y, b.x, b.y);
}

std::vector<SceneImage> finalImagesOf(const Document& document) {
    std::vector<SceneImage> images = Imaging(document, 0.01).images();
    std::erase_if(images, [](const SceneImage& it) { return !it.isFinal || it.isAtInfinity; });
    return images;
}

const QString laser = "{'type': 'laser', 'at': [-5, 0], 'angle': 0, 'wavelength': 550}";

class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aPileOfPlatesPassesWhatStokesFound() {
        for (const int plates : {3, 6, 9}) {
            QString objects = laser;
            for (int i = 0; i < plates; ++i)
                objects += QString(", {'type': 'slab', 'at': [%1, 0], 'width': 1, 'height': 4, "
                                   "'material': {'n': 1.5}}")
                               .arg(2 * i);
            QNEAR(reading(plain(objects + across("detector", 40))).power,
                  0.96 / (1 + (2 * plates - 1) * 0.04), 5e-4);
        }
    }

    void aLongPipeAndNearlyCrossedPolarisersPassLight() {
        QNEAR(reading(plain("{'type': 'laser', 'at': [1, 0], 'angle': 60, 'wavelength': 550}, "
                            "{'type': 'mirror', 'points': [[0, 1], [900, 1]]}, "
                            "{'type': 'mirror', 'points': [[0, -1], [900, -1]]}" +
                            across("detector", 899)))
                  .power,
              1, 1e-9);
        QNEAR(reading(plain(laser + across("polariser", 0, "'axis': 10") +
                            across("polariser", 1, "'axis': 99.7") + across("detector", 2)))
                  .power,
              std::pow(std::sin(0.3 * pi / 180), 2) / 2, 1e-10);
    }

    void raisingTheLimitsChangesNoReading() {
        optics::Random random(28);
        for (int trial = 0; trial < sweepOf(20); ++trial) {
            QString objects = laser;
            for (int i = random.whole(1, 5); i > 0; --i)
                objects += QString(", {'type': 'slab', 'at': [%1, 0], 'width': 1, 'height': 9, "
                                   "'angle': %2, 'material': {'n': %3}}")
                               .arg(5 * i)
                               .arg(random.between(-20, 20))
                               .arg(random.between(1.2, 2));
            Document document = plain(objects + across("detector", 40));
            const double usual = reading(document).power;
            document.limits = {.maxDepth = 5000, .minPower = 1e-10};
            document.hasOwnLimits = true;
            QNEAR(usual, reading(document).power, 1e-4);
        }
    }

    void polarisersWorkWhateverTheFileSays() {
        for (const char* head : {"'version': 1", "'version': 2, 'polarisation': 'averaged'"})
            QCOMPARE(
                reading(plain(laser + across("polariser", 0, "'passes': 's'") +
                                  across("polariser", 1, "'passes': 'p'") + across("detector", 2),
                              head))
                    .power,
                0);
    }

    void aCustomSurfaceKeepsThePolarisation() {
        const QString before = laser + across("polariser", -2, "'axis': 30") +
                               ", {'type': 'custom-surface', 'at': [0, 0], 'angle': 90, 'curve': "
                               "'graph', 'f': '0', 'rays': [{'angle': 'theta_0', 'power': 'P_0'}]}";
        for (const double axis : {30, 60, 120})
            QNEAR(reading(plain(before + across("polariser", 2, QString("'axis': %1").arg(axis)) +
                                across("detector", 3)))
                      .power,
                  std::pow(std::cos(radians(axis - 30)), 2) / 2, 1e-9);
    }

    void aFilterPassesItsShareOfWhiteLightHoweverNarrow() {
        optics::Random random(3);
        for (int trial = 0; trial < 12; ++trial) {
            const double half = random.between(0.2, 9);
            const QString filter = across("filter", 0,
                                          QString("'wavelength': %1, 'bandwidth': %2")
                                              .arg(random.whole(420, 680))
                                              .arg(half, 0, 'g', 14));
            QNEAR(reading(plain(QString("{'type': '%1', 'at': [-5, 0], 'angle': 0}")
                                    .arg(trial % 2 == 0 ? "beam" : "laser") +
                                filter + across("detector", 2)))
                      .power,
                  2 * half / (706 - 398), 1e-9);
        }
    }

    void aGratingLetsTrappedLightOut() {
        const Measurement measured(
            plain("{'type': 'slab', 'at': [-5, 0], 'width': 10, 'height': 400, 'material': "
                  "{'n': 1.6}}, {'type': 'laser', 'at': [-1, -1], 'angle': 45, 'wavelength': 600}" +
                  across("grating", 0, "'linesPerMm': 1200", 2)));
        std::vector<double> sines;
        for (const optics::Segment ray : measured.traced)
            if (ray.depth == 1 && ray.direction.x > 0)
                sines.push_back(ray.direction.y);
        std::ranges::sort(sines, std::greater{});
        QCOMPARE(sines.size(), 2U);
        for (int order = 1; order <= 2; ++order)
            QNEAR(sines[order - 1], 1.6 * std::sqrt(0.5) - 0.72 * order, 1e-9);
    }

    void aMattRoomTakesAllItsLightWithinAModestBudget() {
        const Measurement measured(
            plain("{'type': 'object', 'points': [[0, 0], [0, 1]]}, {'type': 'matt', 'points': "
                  "[[-9, -6], [9, -6], [9, 6], [-9, 6]]}"));
        QVERIFY(measured.traced.size() < 600'000);
        QNEAR(measured.traced.ledger().absorbers, 1, 0.005);
    }

    void anImageIsWhereTheLensEquationPutsItHoweverThePartsLean() {
        optics::Random random(1);
        for (int trial = 0; trial < sweepOf(40); ++trial) {
            const Vec2 axis = directionAt(trial % 2 == 0 ? 0 : random.between(-0.5, 0.5));
            const Vec2 foot{random.between(-40, -25), trial % 3 == 0 ? 0 : random.between(-3, 3)};
            const Vec2 tip = foot + directionAt(pi / 2 + random.between(-0.6, 0.6)) * 3;
            const auto images = finalImagesOf(
                plain("{'type': 'object', " + between(foot, tip) + "}, {'type': 'ideal-lens', " +
                      between(leftOf(axis) * -8, leftOf(axis) * 8) + ", 'focalLength': 10}"));
            const auto renderImage = [&](Vec2 point) {
                return point * (10 / (10 + dot(point, axis)));
            };
            QCOMPARE(images.size(), 1U);
            QBELOW(distance(images[0].line.from, renderImage(foot)), 1e-4);
            QBELOW(distance(images[0].line.to, renderImage(tip)), 1e-4);
            QVERIFY(images[0].magnification < 0);
        }
    }

    void anImageIsFoundInTheLightThatAFilterPasses() {
        for (const char* passes : {"'wavelength': 450, 'bandwidth': 4", "'tint': 'blue'"}) {
            for (const double x : {-4, 4}) {
                const Imaging imaging(plain("{'type': 'object', 'points': [[-20, 0], [-20, 1]]}" +
                                            across("ideal-lens", 0, "'focalLength': 5", 3) +
                                            across("filter", x, passes)),
                                      0.15);
                QVERIFY(imaging.mainImage() != nullptr && imaging.mainImage()->isFinal);
                QNEAR(imaging.mainImage()->line.from.x, 20.0 / 3, 1e-5);
            }
        }
    }

    void aBiprismMakesTwoImages() {
        const auto images = finalImagesOf(
            plain("{'type': 'object', 'points': [[-20, -0.1], [-20, 0.1]]}, {'type': 'glass', "
                  "'points': [[0, -4], [0.4, 0], [0, 4]], 'material': {'n': 1.5}}"));
        // Each half turns the light by (n − 1) times its angle, which is a tenth.
        for (const double y : {-1.0, 1.0})
            QVERIFY(std::ranges::any_of(images, [&](const SceneImage& it) {
                return distance(mix(it.line.from, it.line.to, 0.5), {-20, y}) < 0.4;
            }));
    }

    void turningABenchChangesNoneOfItsImages() {
        for (const char* glass :
             {"{'type': 'glass', 'center': [0, 0], 'radius': 3, 'material': {'n': 1.6}, 'id': "
              "'%1'}",
              "{'type': 'lens', 'at': [0, 0], 'diameter': 7, 'thickness': 1.2, 'frontRadius': 11, "
              "'backRadius': 16, 'material': 'F2', 'angle': %1}"}) {
            std::vector<std::vector<double>> magnifications;
            for (const int angle : {0, 23, 131}) {
                const Vec2 turn = directionAt(radians(angle));
                std::vector<double>& own = magnifications.emplace_back();
                for (const SceneImage& image :
                     finalImagesOf(plain("{'type': 'object', " +
                                         between(rotated({-24, 0}, turn), rotated({-24, 1}, turn)) +
                                         "}, " + QString(glass).arg(angle))))
                    own.push_back(image.magnification);
                std::ranges::sort(own);
                QCOMPARE(own.size(), magnifications.front().size());
                for (std::size_t i = 0; i < own.size(); ++i) {
                    QNEAR(own[i], magnifications.front()[i], 1e-3);
                    QBELOW(std::abs(own[i]), 1);
                }
            }
        }
    }

    void coveringOneOfYoungsSlitsLeavesOneSlitsLight() {
        const QString slits = ", {'type': 'slits', 'at': [0, 0], 'width': 40, 'count': 2, "
                              "'slitWidth': 0.04, 'spacing': 0.3}" +
                              across("detector", 1000, "'binSize': 0.1", 4);
        for (const char* source : {"'beam', 'width': 2, 'rays': 200",
                                   "'beam', 'width': 2, 'rays': 4", "'laser', 'waist': 1"}) {
            for (const Vec2 cover : {Vec2{-2, 3}, {-2, -3}, {1, 3}}) {
                const optics::Detection found = reading(plain(
                    QString("{'type': %1, 'at': [-9, 0], 'angle': 0, 'wavelength': 500}")
                        .arg(source) +
                    ", {'type': 'absorber', " + between({cover.x, 0.01}, cover) + "}" + slits));
                for (const int bin : {32, 40, 48, 56}) {
                    const double beta =
                        pi * 0.04 * (0.1 * bin - 3.95 + std::copysign(0.15, cover.y)) / 0.5;
                    QNEAR(found.irradiance[bin] /
                              (0.02 * 0.04 / 0.5 * std::pow(std::sin(beta) / beta, 2)),
                          1, 0.05);
                }
            }
        }
    }

    void lightCloseBehindAWideSlitHasNoHoles() {
        const optics::Detection found = reading(
            plain("{'type': 'beam', 'at': [-9, 0], 'angle': 0, 'width': 2, 'wavelength': 500}, "
                  "{'type': 'slits', 'at': [0, 0], 'width': 40, 'count': 1, 'slitWidth': 1.2}" +
                  across("detector", 10, "'binSize': 0.1", 0.4)));
        for (const double irradiance : found.irradiance)
            QNEAR(irradiance, 0.5, 0.02);
    }

    void anIndexIsNotPassedOffAsMeasured() {
        const QString scene = "{'format': 'fanlight-scene', 'version': 2, 'objects': [{'type': "
                              "'laser', 'at': [-5, 0], 'angle': 0, 'wavelength': %1}, {'type': "
                              "'slab', 'at': [0, 0], 'width': 1, 'height': 4, 'material': '%2'}]}";
        QVERIFY(parsed(scene.arg(3000).arg("water")).warnings.join(' ').contains("is a guess"));
        const LoadedScene silica = parsed(scene.arg(3507).arg("fused-silica"));
        QCOMPARE(silica.warnings, QStringList());
        // Malitson's table.
        QNEAR(silica.document.parts[1].material()->optical().indexAt(3507), 1.4057, 2e-4);
    }

    void formulasMeanWhatTheyDoOnPaper() {
        const auto value = [](const QString& text) { return Formula(text, {}, {{"a", 3}})(); };
        for (const char* truth :
             {"2 < a < 4", "not (1 < a < 2)", "5 > a >= 3 > 2", "1 && 0.5", "0 || 0.5",
              "0.1 + 0.2 == 0.3", "floor(0.3 / 0.1) == 3", "ceil(2.1 / 0.7) == 3",
              "0.3 mod 0.1 == 0", "1 < 2 and 5 < a + 3 < 7", "5 – a == 2"})
            QVERIFY2(value(truth) == 1, truth);
        QNEAR(value(formulaOfLatex(R"(\sin^{-1}\left(0.5\right))")), pi / 6, 1e-12);
    }

    void amountsInFormulasHaveTheirUnits() {
        QCOMPARE(withAmountsIn("cm", "f + 5 mm", {{"f", 1}}), "f + 0.5");
        QCOMPARE(withAmountsIn("cm", "2 m", {{"m", 1}}), "2 m");
        QCOMPARE(withAmountsIn("°", "a + 30°", {}), "a + 30");
        QCOMPARE(withAmountsIn("°", "9 sin(30°)", {}), "9 sin(30°)");
        QVERIFY(refusalOf([] { return withAmountsIn("°", "5 mm", {}); }).contains("mm"));
    }

    void slidersOfLengthsFollowAChangeOfUnit() {
        Document document =
            benchOf("{'type': 'ideal-lens', 'points': [['f + 3', -4], ['f + 3', 4]], "
                    "'focalLength': '2 f'}, "
                    "{'type': 'laser', 'at': ['-k', 0], 'angle': 'k'}",
                    "cm", "{'name': 'f', 'value': 5}, {'name': 'k', 'value': 2}");
        setUnit(document, model::LengthUnit::Millimetre);
        document = parseScene(writeScene(document), "again").document;
        QCOMPARE(document.parameters[0].value, 50);
        QCOMPARE(document.parameters[1].value, 2);
        QCOMPARE(document.parts[0].formulas["focalLength"], "2 f");
        QNEAR(document.parts[0].pivot().x, 80, 1e-9);
        QNEAR(document.parts[1].pivot().x, -20, 1e-9);
    }

    void rayOpticsFilesKeepTheirLightIn() {
        const QString ray =
            "{'type': 'SingleRay', 'p1': {'x': 5, 'y': -9}, 'p2': {'x': 5, 'y': 0}}, "
            "{'type': 'Detector', 'p1': {'x': -99, 'y': 80}, 'p2': {'x': 99, 'y': 80}}";
        for (const char* stop :
             {"{'type': 'CircleBlocker', 'p1': {'x': 0, 'y': 0}, 'p2': {'x': 30, 'y': 0}}",
              R"({'type': 'CustomMirror', 'p1': {'x': -20, 'y': 0}, 'p2': {'x': 20, 'y': 0},
                  'eqn': '0.0001\\sin(20000x)'})"}) {
            const LoadedScene loaded =
                parsed("{'version': 5, 'objs': [" + ray + ", " + stop + "]}");
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(reading(loaded.document).power, 0);
        }
    }

    void lightGoesOnThroughAVeryLowIndex() {
        // Where the index falls as one over the radius, a ray is a spiral to the middle.
        const Measurement measured(
            plain("{'type': 'glass', 'center': [0, 0], 'radius': 9, 'material': {'n': '0.01 / "
                  "hypot(x, y)'}}, "
                  "{'type': 'absorber', 'center': [0, 0], 'radius': 1}, "
                  "{'type': 'laser', 'at': [0, 6], 'angle': -30, 'wavelength': 550}"));
        QNEAR(measured.traced.ledger().absorbers, 1, 1e-9);
    }
};

const Listed<DefaultsTest> listed("scene.defaults");

} // namespace fanlight::tests::defaults_test

#include "defaults_test.moc"
