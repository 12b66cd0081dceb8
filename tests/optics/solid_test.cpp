#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace fanlight::tests::solid_test {

using namespace optics::solid;

constexpr Vec3 rightward{1, 0, 0};

World extruded(const Scene& scene, std::optional<double> depth = {}) {
    World world{.overlap = scene.overlap};
    for (const Body& body : scene.bodies)
        world.addExtruded(body, depth);
    return world;
}

Landing landingOf(const World& world, Vec3 from, Vec3 way) {
    return follow(Stage(std::make_shared<World>(world), from, sodiumD),
                  std::array{solid::Ray{from, unit(way)}})[0];
}

/// The radiance along one line of sight.
double radianceOf(const World& world, Vec3 from, Vec3 way) {
    return Moments(lightOf({world, Viewpoint{from, unit(way), 1e-5}}, 16, 1024)).sum / 256;
}

Film sheetAt(double x, double degrees) {
    return {Line{{x, -1}, {x, 1}}, {}, PolarisingSheet{radians(degrees)}};
}

/// Six glasses, of which two are cemented and differ in size, with a stop among them.
World sixGlasses(bool reflects) {
    World world;
    const auto add = [&](double x, double front, double back, double thickness, double radius,
                         const char* name) {
        world.addLens(
            {{x, 0, 0}, rightward, {{1 / front}, radius}, {{1 / back}, radius}, thickness},
            {{}, findMaterial(name)->material, reflects});
    };
    add(0, 43.12, 105.67, 5.34, 21, "N-LAK9");
    add(7.33, 25.94, 58.5, 8.85, 15, "N-LAK9");
    add(16.18, 58.5, 17.8, 1.8, 12, "SF5");
    world.addDisc({28.86, 0, 0}, rightward, 200, Paint(), 9);
    add(39.74, -23.39, 77.6, 3.63, 13.5, "SF5");
    add(43.37, 77.6, -32.59, 6.47, 13.5, "N-LAF2");
    add(52.18, 161.23, -86.22, 4.37, 17, "N-LAF2");
    world.addDisc({-3000, 100, 0}, rightward, 500, luminous({}));
    return world;
}

class SolidTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void raysInThePageAgreeWithTheFlatTracer() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Agreement agreement;
            for (int seed = 0; seed < sweepOf(120); ++seed) {
                Scene scene = seed % 2 == 0 ? randomScene(seed) : curvedScene(seed);
                // A film that polarises would need the flat tracer's other model.
                std::erase_if(scene.bodies, [](const Body& body) {
                    const auto* film = std::get_if<Film>(&body);
                    return film != nullptr && film->coating.passS != film->coating.passP;
                });
                const Box inner = std::exchange(scene.bounds, {Box{}.grown(30)}).box;
                scene.polarisation = PolarisationModel::Averaged;
                const World world = extruded(scene);
                Random random(seed);
                for (int i = 0; i < 12; ++i) {
                    const Vec2 target = anywhereIn(inner, random);
                    Laser ray = aimedAt(target, random.between(-180, 180), 9);
                    ray.wavelength = random.between(400, 700);
                    agreement.check(scene, world, ray, 4);
                }
            }
            QVERIFY(agreement.bent > agreement.rays / 3);
            // In single precision, a ray that grazes a face or a corner may go either way.
            QBELOW(agreement.differing, 1 + agreement.rays / 200.0);
        }
    }

    void aSkewRayObeysSnellsLawAndIsOnlyShiftedByASlab() {
        const World world = extruded(openScene({}, {block({{0, -9}, {2, 9}}, 1.5)}));
        Random random(3);
        for (int i = 0; i < 40; ++i) {
            const Vec3 way = unit(Vec3{1, random.between(-1, 1), random.between(-1, 1)});
            const Landing out = landingOf(world, way * (-1 / way.x), way);
            const double sine = length(Vec2{way.y, way.z});
            QBELOW(length(out.direction - way), 1e-5);
            QNEAR(length(Vec2{out.at.y, out.at.z}), 2 * std::tan(std::asin(sine / 1.5)), 1e-4);
            QNEAR(out.at.y * way.z, out.at.z * way.y, 1e-4);
        }
    }

    void aParabolicDishHasOneFocus() {
        World world;
        world.addTurned(Mirror{Parabola{{{0, -2}, {0, 2}, 0.125}}});
        Random random(5);
        for (int i = 0; i < 40; ++i) {
            const Vec2 place = directionAt(i) * random.between(0.1, 1.9);
            const Landing out = landingOf(world, {-9, place.x, place.y}, rightward);
            // Its depth is a quarter and its radius 2, so f = r²/4d = 4.
            QBELOW(length(cross(Vec3{0.25 - 4, 0, 0} - out.at, out.direction)), 1e-4);
        }
    }

    void aGlowingDiscGivesTheIrradianceOfItsSolidAngle() {
        for (const double radius : {0.05, 1.0, 30.0}) {
            World world;
            world.addDisc({-4, 0, 0}, rightward, radius, luminous({}));
            const Bitmap light = lightOf({world, Sensor{{}, rightward * -1, {0, 1e-3, 0}}}, 8, 256);
            const double expected = pi * radius * radius / (radius * radius + 16);
            QNEAR(Moments(light).sum / 64 / expected, 1, 0.01);
        }
    }

    void aWindowPassesAndReflectsAsFresnelSays() {
        World world = extruded(openScene({}, {block({{0, -9}, {1, 9}}, 1.5)}));
        World behind = world;
        world.addDisc({3, 0, 0}, rightward, 5, luminous({}));
        behind.addDisc({-3, 0, 0}, rightward, 5, luminous({}));
        // With all of its echoes, a plate passes (1 − R)/(1 + R), where R is 4%.
        QNEAR(radianceOf(world, {-1, 0, 0}, rightward), 0.96 / 1.04, 1e-3);
        QNEAR(radianceOf(behind, {-1, 0, 0}, rightward), 0.08 / 1.04, 1e-3);
    }

    void radianceUnderWaterIsGreaterByTheSquareOfTheIndex() {
        World world = extruded(openScene({}, {block({{0, -9}, {9, 9}}, 4.0 / 3)}));
        world.addDisc({-3, 0, 0}, rightward, 5, luminous({}));
        QNEAR(radianceOf(world, {1, 0, 0}, rightward * -1), 16.0 / 9 * (1 - 1 / 49.0), 5e-3);
    }

    void polarisersObeyMalusAndBrewster() {
        for (const double angle : {0.0, 30.0, 60.0, 90.0}) {
            World world = extruded(openScene({}, {sheetAt(1, 10), sheetAt(2, 10 + angle)}));
            world.addDisc({3, 0, 0}, rightward, 5, luminous({}));
            QNEAR(radianceOf(world, {}, rightward), 0.5 * std::pow(std::cos(radians(angle)), 2),
                  1e-4);
        }
        const auto glare = [](double axis) {
            World world = extruded(openScene(
                {}, {block({{-9, -9}, {9, 0}}, 1.5, 100),
                     Film{Line{{-1.7, 0.7}, {-1.3, 1.3}}, {}, PolarisingSheet{radians(axis)}}}));
            world.addDisc({6, 4, 0}, rightward, 1, luminous({}));
            return radianceOf(world, {-3, 2, 0}, {3, -2, 0});
        };
        // At Brewster's angle, Rs is ((n² − 1)/(n² + 1))², and Rp is nothing.
        QNEAR(glare(0), 0.5 * std::pow(1.25 / 3.25, 2), 1e-3);
        QNEAR(glare(90), 0, 1e-5);
    }

    void aGradedRodSwingsARayLikeAPendulum() {
        Glass rod = block({{0, -1}, {pi, 1}}, 1.6);
        rod.reflects = false;
        rod.grading = Grading{[](Vec2 at, double) { return 1.6 / std::cosh(0.5 * at.y); }};
        const World world = extruded(openScene({}, {rod}));
        // Where n goes as sech(gy), every parallel ray crosses the axis after π/2g.
        for (const double height : {0.1, 0.4, -0.8})
            QBELOW(length(landingOf(world, {-1, height, 0}, rightward).at - Vec3{pi, 0, 0}), 3e-3);
    }

    void aRayInALongThinLayerCurvesLikeAThrownBall() {
        Glass air = block({{0, 0}, {4000, 1}}, 1);
        air.reflects = false;
        air.grading = Grading{[](Vec2 at, double) { return 1 + 1e-4 * (at.y - 1); }};
        const World world = extruded(openScene({}, {air}));
        // It comes back to the top after 2θ/g, where g is the gradient.
        for (const double dip : {0.004, 0.007, 0.011}) {
            const Landing out = landingOf(world, {0, 1 + 10 * dip, 0}, {1, -dip, 0});
            QNEAR((out.at.x - 10) / (2 * dip / 1e-4), 1, 0.02);
            QNEAR(out.direction.y / dip, 1, 0.02);
        }
    }

    void theShortCutAlongAnAxisChangesNothing() {
        for (const bool reflects : {false, true}) {
            const Sensor sensor{{98.5, 0, 0}, rightward * -1, {0, 18, 0}};
            World world = sixGlasses(reflects);
            const Bitmap quick = lightOf({world, sensor}, 16, reflects ? 8192 : 64);
            // Where there is a slice, every face is searched for. This one gives no light.
            world.slice = {Box{}.grown(1), paintTexture(2, 2, 1, [](Vec2) { return Rgb{}; })};
            const Bitmap searched = lightOf({world, sensor}, 16, reflects ? 8192 : 64);
            double apart = 0;
            for (std::size_t i = 0; i < quick.pixels.size(); ++i)
                apart += std::abs(quick.pixels[i].g - searched.pixels[i].g);
            QVERIFY(Moments(quick).sum > 1);
            // Ghosts are followed by chance, so with them only the whole can be compared.
            QBELOW((reflects ? std::abs(Moments(quick).sum - Moments(searched).sum) : apart) /
                       Moments(quick).sum,
                   reflects ? 0.01 : 1e-4);
        }
    }

    void aimingAtTheGlassLosesNoLight() {
        // An eye in the sensor's place looks every way, so the sum of what it sees is the
        // irradiance.
        const World world = sixGlasses(true);
        for (const double height : {0.0, -8.0}) {
            const Vec3 place{98.5, height, 0};
            constexpr int side = 96;
            constexpr double half = 0.7;
            const Bitmap seen = lightOf({world, Viewpoint{place, rightward * -1, half}}, side, 64);
            double irradiance = 0;
            for (int row = 0; row < side; ++row) {
                for (int column = 0; column < side; ++column) {
                    const Vec2 slope =
                        Vec2{column + 0.5 - side / 2.0, row + 0.5 - side / 2.0} * (2 * half / side);
                    irradiance += seen.at(column, row).g *
                                  std::pow(2 * half / side / (1 + dot(slope, slope)), 2);
                }
            }
            const Bitmap light =
                lightOf({world, Sensor{place, rightward * -1, {0, 0.01, 0}}}, 8, 1024);
            QNEAR(Moments(light).sum / 64 / irradiance, 1, 0.02);
        }
    }

    void aPictureIsTheSameHoweverItsRowsAreShared() {
        const Shot shot{sixGlasses(true), Sensor{{98.5, 0, 0}, rightward * -1, {0, 18, 0}}};
        Exposure sliced(shot, 1);
        sliced.begin(12, 12);
        while (sliced.passes() < 2)
            sliced.advance(5, [](int count, const std::function<void(int)>& task) {
                while (count-- > 0)
                    task(count);
            });
        QVERIFY(sliced.light() == lightOf(shot, 12, 32));
    }

    void facingMirrorsEndAndGiveFiniteLight() {
        World world = extruded(
            openScene({}, {Mirror{Line{{-1, -9}, {-1, 9}}}, Mirror{Line{{1, -9}, {1, 9}}}}));
        world.addBall({0, 3, 0}, 0.2, luminous({}));
        // No picture is brighter than its source.
        const double mean = Moments(lightOf({world, Viewpoint{}}, 16, 16)).sum / 256;
        QVERIFY(mean > 0 && mean < 1);
    }
};

const Listed<SolidTest> listed("optics.solid");

} // namespace fanlight::tests::solid_test

#include "solid_test.moc"
