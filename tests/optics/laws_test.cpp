#include "optics/colour.h"
#include "optics/drawing/beam_profile.h"
#include "optics/drawing/closest_approach.h"
#include "optics/refraction.h"
#include "optics/sampling.h"
#include "tests/support/suite.h"

namespace fanlight::tests::laws_test {

using namespace optics;

class LawsTest : public QObject {
    Q_OBJECT

    static Material real(std::string_view name) {
        return std::ranges::find(realMaterials(), name, &NamedMaterial::name)->material;
    }

private slots:
    void ourTrigonometryMatchesTheLibrary() {
        Random random(1);
        for (int i = 0; i < 5000; ++i) {
            const double angle = random.between(-20, 20);
            const Vec2 direction = directionAt(angle);
            QNEAR(direction.x, std::cos(angle), 3e-15);
            QNEAR(direction.y, std::sin(angle), 3e-15);
            QNEAR(angleOf(direction * 3), std::atan2(direction.y, direction.x), 2e-15);
            const double x = random.between(0, 40);
            QNEAR(transmittance(1, x) / std::exp(-x), 1, 1e-13);
        }
        QCOMPARE(directionAt(radians(90)).x, 0.0);
    }

    void generatorIsSplitMix64() {
        // The published first outputs for seed 1234567.
        Random random(1234567);
        QCOMPARE(random.bits(), 6457827717110365317U);
        QCOMPARE(random.bits(), 3203168211198807973U);
    }

    void observerIsCloseToTheCieTable() {
        const std::array<std::array<double, 4>, 4> table{{{450, 0.3362, 0.0380, 1.7721},
                                                          {500, 0.0049, 0.3230, 0.2720},
                                                          {550, 0.4334, 0.9950, 0.0087},
                                                          {600, 1.0622, 0.6310, 0.0008}}};
        for (const auto& row : table) {
            const Xyz seen = observe(row[0]);
            QNEAR(seen.x, row[1], 0.015);
            QNEAR(seen.y, row[2], 0.015);
            QNEAR(seen.z, row[3], 0.015);
        }
    }

    void flatSpectrumIsNeutral() {
        Rgb sum;
        constexpr int steps = 3001;
        for (int i = 0; i < steps; ++i) {
            const Rgb colour = displayColour(mix(bandLow, bandHigh, (i + 0.5) / steps));
            QVERIFY(colour.smallest() >= 0);
            sum = sum + colour * (1.0 / steps);
        }
        QNEAR(sum.smallest(), 1, 1e-4);
        QNEAR(sum.largest(), 1, 1e-4);
    }

    void addingWhiteRaisesLuminanceAndKeepsDominantWavelength() {
        // Each to the digits that the chapter gives.
        for (const auto [wavelength, gain, rounding] :
             {std::array{450.0, 6.9, 0.05}, std::array{520.0, 2.3, 0.05},
              std::array{589.0, 1.13, 0.005}}) {
            const Rgb pure = toRgb(observe(wavelength));
            QNEAR(luminance(withWhiteAdded(pure)) / luminance(pure), gain, rounding);
            QNEAR(luminance(withWhiteAtSameLuminance(pure)), observe(wavelength).y, 1e-5);
            const Vec2 middle = chromaticity(toXyz(white));
            QNEAR(cross(chromaticity(toXyz(pure)) - middle,
                        chromaticity(toXyz(withWhiteAdded(pure))) - middle),
                  0, 1e-12);
        }
    }

    void snellAndFresnelGivePublishedValues() {
        QNEAR(degrees(*refractedAngle(radians(45), 1, 1.5)), 28.13, 0.005);
        QNEAR(reflectance(0, 1, 1.4).unpolarised(), 0.0278, 0.00005);
        QNEAR(reflectance(radians(75), 1, 1.4).unpolarised(), 0.231, 0.0005);
        QNEAR(reflectance(radians(83.2), 1, 1.4).unpolarised(), 0.5, 0.003);
        QNEAR(degrees(*criticalAngle(1.5, 1)), 41.81, 0.005);
        QNEAR(degrees(brewsterAngle(1, 1.5)), 56.31, 0.005);
        QNEAR(reflectance(brewsterAngle(1, 1.5), 1, 1.5).s, 0.1479, 0.00005);
        QNEAR(reflectance(brewsterAngle(1, 1.5), 1, 1.5).p, 0, 1e-15);
        QNEAR(degrees(*minimumDeviation(radians(60), 1.5)), 37.18, 0.005);
        QVERIFY(!criticalAngle(1, 1.5));
        QVERIFY(!refractedAngle(radians(42), 1.5, 1));
        QCOMPARE(reflectance(radians(42), 1.5, 1).unpolarised(), 1.0);
    }

    void fresnelMatchesItsSineAndTangentFormsBothWays() {
        Random random(2);
        for (int i = 0; i < 2000; ++i) {
            const double index = random.between(1.01, 2.5);
            const double in = random.between(0.01, 1.55);
            const double out = std::asin(std::sin(in) / index);
            for (const Reflectance r : {reflectance(in, 1, index), reflectance(out, index, 1)}) {
                QNEAR(r.s, std::pow(std::sin(in - out) / std::sin(in + out), 2), 1e-10);
                QNEAR(r.p, std::pow(std::tan(in - out) / std::tan(in + out), 2), 1e-10);
            }
        }
    }

    void materialsMatchTheirCatalogues() {
        QNEAR(real("N-BK7").indexAt(587.56), 1.51680, 1e-5);
        QNEAR(real("F2").indexAt(587.56), 1.62004, 1e-5);
        QNEAR(real("N-SF11").indexAt(587.56), 1.78472, 1e-5);
        QNEAR(real("fused-silica").indexAt(587.56), 1.4585, 1e-4);
        QNEAR(real("water").indexAt(sodiumD), 1.333, 1e-3);
        QNEAR(real("acrylic").indexAt(sodiumD), 1.491, 1e-3);
        QNEAR(real("diamond").indexAt(sodiumD), 2.417, 1e-3);
        QNEAR(real("N-BK7").abbeNumber(), 64.17, 0.05);
        QNEAR(real("N-SF11").abbeNumber(), 25.68, 0.05);
        const Material arena{Cauchy{1.39, 0.06}};
        QNEAR(arena.indexAt(sodiumD), 1.39, 1e-14);
        QNEAR(arena.abbeNumber(), 3.4, 0.05);
    }

    void samplingFollowsVanDerCorput() {
        QCOMPARE(vanDerCorput<2>(6), 0.375);
        QCOMPARE(vanDerCorput<3>(5), 7.0 / 9);
        QCOMPARE(sampledWavelength(0, 1), 552.0);
        QNEAR(sampledWavelength(1, 16), 398 + 308 * (1 - 0.225) / 15, 1e-12);
        QNEAR(waistOffset(0, 0.03), -0.01, 1e-15);
    }

    void pixelFilterKeepsFlux() {
        for (const double sigma : {0.05, 0.4, 2.0}) {
            double area = 0;
            for (int i = -2000; i <= 2000; ++i)
                area += 0.01 * filteredProfile(0.01 * i, sigma);
            QNEAR(area, sigma * std::sqrt(2 * pi), 1e-9);
        }
    }

    void closestApproachOfSkewAndParallelLines() {
        const Approach skew = closestApproach({0.5, 2, 0.3}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0});
        QNEAR(skew.gap(), 0.3, 1e-15);
        QNEAR(skew.onBeam.x, 0.5, 1e-15);
        QNEAR(closestApproach({5, 0.3, 0.4}, {-1, 0, 0}, {-1, 0, 0}, {1, 0, 0}).gap(), 0.5, 1e-15);
    }
};

const Listed<LawsTest> listed("optics.laws");

} // namespace fanlight::tests::laws_test

#include "laws_test.moc"
